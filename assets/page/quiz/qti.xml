<?xml version="1.0" encoding="UTF-8"?>
{% macro material(markup) -%}
<material><mattext texttype="text/html">{{ markup | forceescape }}</mattext></material>
{%- endmacro %}
{% macro field(label, entry) -%}
<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>
{%- endmacro %}
{% macro item(problem, ident, name) %}
<item ident="{{ ident }}" title="{{ name }}">
  <itemmetadata>
    <qtimetadata>
      {{ field("question_type", "multiple_choice_question" if problem.options else "numerical_question") }}
      {{ field("points_possible", 1) }}
    </qtimetadata>
  </itemmetadata>
  <presentation>
    {{ material(html(asked(problem))) }}
{% if problem.options %}
    <response_lid ident="response1" rcardinality="Single">
      <render_choice>
{% for option in problem.options %}
        <response_label ident="choice{{ loop.index }}">{{ material(setter.html(option.text)) }}</response_label>
{% endfor %}
      </render_choice>
    </response_lid>
{% else %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib>
    </response_str>
{% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
    <respcondition continue="Yes">
      <conditionvar><other/></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
    </respcondition>
{% for option in problem.options %}
{% if not option.is_right %}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">choice{{ loop.index }}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="choice{{ loop.index }}_fb"/>
    </respcondition>
{% endif %}
{% endfor %}
    <respcondition continue="No">
      <conditionvar>
{% for option in problem.options %}
{% if option.is_right %}
        <varequal respident="response1">choice{{ loop.index }}</varequal>
{% endif %}
{% else %}
        <or>
          <varequal respident="response1">{{ "%g" % problem.number }}</varequal>
          <and>
            <vargte respident="response1">{{ "%g" % (problem.number - tolerance) }}</vargte>
            <varlte respident="response1">{{ "%g" % (problem.number + tolerance) }}</varlte>
          </and>
        </or>
{% endfor %}
      </conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
  </resprocessing>
  <itemfeedback ident="general_fb"><flow_mat>{{ material(html(problem.solution)) }}</flow_mat></itemfeedback>
{% for option in problem.options %}
{% if not option.is_right %}
  <itemfeedback ident="choice{{ loop.index }}_fb"><flow_mat>{{ material(setter.html(option.why_not)) }}</flow_mat></itemfeedback>
{% endif %}
{% endfor %}
</item>
{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ quiz }}" title="Homework: {{ title }}">
    <section ident="root_section">
{% for kind in kinds %}
{% set name = setter.plain(kind.title) %}
      <section ident="{{ quiz }}_{{ kind.name }}" title="{{ name }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>1</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
{% for problem in kind.variants %}
{{ item(problem, "%s_%s_%d" % (quiz, kind.name, loop.index), "%s (variant %d)" % (name, loop.index)) }}
{% endfor %}
      </section>
{% endfor %}
    </section>
  </assessment>
</questestinterop>
