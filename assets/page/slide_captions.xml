<p14:extLst xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
            xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main"
            xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
  <p:ext uri="{3AFAAA56-56D3-431D-BCD4-E75A35582382}">
    <p173:tracksInfo xmlns:p173="http://schemas.microsoft.com/office/powerpoint/2017/3/main"
                     displayLoc="media">
      <p173:trackLst>
        <p173:track id="{{ guid }}" label="English" lang="en-US" r:embed="{{ relationship }}"/>
      </p173:trackLst>
    </p173:tracksInfo>
  </p:ext>
</p14:extLst>
