<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ quiz }}-manifest" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">
  <metadata>
    <schema>IMS Content</schema>
    <schemaversion>1.1.3</schemaversion>
  </metadata>
  <organizations/>
  <resources>
    <resource identifier="{{ quiz }}" type="imsqti_xmlv1p2" href="{{ file }}">
      <file href="{{ file }}"/>
    </resource>
{% for figure in figures %}
    <resource identifier="{{ quiz }}-figure{{ loop.index }}" type="webcontent" href="{{ figure }}">
      <file href="{{ figure }}"/>
    </resource>
{% endfor %}
  </resources>
</manifest>
