<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.jsongauge.jsongauge</id>
  <name>jsongauge</name>
  <summary>Compare JSON codecs on your own files</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Drop your own JSON files on the window and learn which codec to use: how fast each one is, how sure that is,
      whether it changes your data, where its CPU time goes, and whether it still wins behind an HTTP server.
    </p>
    <ul>
      <li>Go and C++ codecs come ready built; those of Rust, Java, JavaScript and Python use your toolchain</li>
      <li>Results are checked against your file, and speeds are compared with an interval</li>
      <li>Charts and reports export as PNG, SVG, PDF, HTML and Markdown</li>
    </ul>
  </description>
  <launchable type="desktop-id">jsongauge.desktop</launchable>
  <provides>
    <binary>jsongauge</binary>
    <mediatype>application/json</mediatype>
    <mediatype>application/x-ndjson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
