<?xml version="1.0" encoding="UTF-8"?>
{% macro field(tag, blocks) %}
    <{{ tag }} format="html">
      <text>{{ html(blocks) }}</text>
{% for name, content in files(blocks).items() %}
      <file name="{{ name }}" path="/" encoding="base64">{{ content }}</file>
{% endfor %}
    </{{ tag }}>
{%- endmacro %}
<quiz>
{% for kind in kinds %}
{% set name = "%02d %s" % (loop.index, setter.plain(kind.title)) %}
  <question type="category">
{# A lone slash starts a subcategory. Moodle trims the spaces, which keep a title's own apart. #}
    <category><text>top/ {{ title | replace("/", "//") }} /{{ name }}</text></category>
  </question>
{% for problem in kind.variants %}
  <question type="{{ 'multichoice' if problem.options else 'numerical' }}">
    <name><text>{{ name }} (variant {{ "%03d" % loop.index }})</text></name>
{{ field("questiontext", asked(problem)) }}
{{ field("generalfeedback", problem.solution) }}
    <defaultgrade>1</defaultgrade>
{% if problem.options %}
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
{% for option in problem.options %}
    <answer fraction="{{ 100 if option.is_right else 0 }}" format="html">
      <text>{{ setter.html(option.text) | forceescape }}</text>
      <feedback format="html"><text>{{ setter.html(option.why_not) | forceescape }}</text></feedback>
    </answer>
{% endfor %}
{% else %}
    <answer fraction="100">
      <text>{{ "%g" % problem.number }}</text>
      <tolerance>{{ tolerance }}</tolerance>
    </answer>
{% endif %}
  </question>
{% endfor %}
{% endfor %}
</quiz>
