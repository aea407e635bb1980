<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.lexitally.feature" label="Lexitally" version="0.6.0.qualifier" provider-name="Lexitally">
  <description>
Scores texts in many languages with dictionaries, as LIWC does, and tests whether the scores can be compared across
languages and translations. Needs KNIME Analytics Platform 5.8 or later.
  </description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">
Lexitally is licensed under the Apache License, Version 2.0.

It includes ICU4J (Unicode License V3), FastCSV and the word lists of VADER's rules (MIT License),
the Snowball stemmers and the stop lists of Apache Lucene
(BSD and Apache licences), LIBSVM and the Stax2 API (BSD licences), D3 (ISC License),
and Aalto XML, Apache Commons libraries, EJML, fastexcel, Jackson, SnakeYAML Engine and XChart
(Apache License, Version 2.0).
Their licences and notices are in the folder META-INF/licenses of the bundle org.lexitally.engine.
  </license>
  <plugin id="org.lexitally.engine" version="0.6.0.qualifier" unpack="false"/>
  <plugin id="org.lexitally.nodes" version="0.6.0.qualifier" unpack="false"/>
</feature>
