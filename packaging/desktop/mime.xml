<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of JSON file that Debian 12's database of types does not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ndjson">
    <comment>JSON Lines document</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ndjson"/>
    <glob pattern="*.jsonl"/>
    <glob pattern="*.ldjson"/>
  </mime-type>
  <mime-type type="application/har+json">
    <comment>HTTP archive</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.har"/>
  </mime-type>
</mime-info>
