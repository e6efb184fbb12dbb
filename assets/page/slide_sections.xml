<p:extLst xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">
  <p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
    <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
      {% for guid, title, slides in sections %}
      <p14:section name="{{ title }}" id="{{ guid }}">
        <p14:sldIdLst>
          {% for slide in slides %}
          <p14:sldId id="{{ slide }}"/>
          {% endfor %}
        </p14:sldIdLst>
      </p14:section>
      {% endfor %}
    </p14:sectionLst>
  </p:ext>
</p:extLst>
