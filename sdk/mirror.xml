<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes the target's bundles from another p2 repository: ./mvnw verify -Dsdk -gs sdk/mirror.xml -Dknime.site=URL -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.2.0">
  <mirrors>
    <mirror>
      <id>knime-mirror</id>
      <mirrorOf>knime</mirrorOf>
      <url>${knime.site}</url>
      <layout>p2</layout>
      <mirrorOfLayouts>p2</mirrorOfLayouts>
    </mirror>
  </mirrors>
</settings>
