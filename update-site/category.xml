<?xml version="1.0" encoding="UTF-8"?>
<site>
  <!-- KNIME's install dialog lists only what is in a category. -->
  <feature id="org.lexitally.feature" version="0.0.0">
    <category name="org.lexitally.category"/>
  </feature>
  <bundle id="org.lexitally.engine.source" version="0.0.0">
    <category name="org.lexitally.sources"/>
  </bundle>
  <bundle id="org.lexitally.nodes.source" version="0.0.0">
    <category name="org.lexitally.sources"/>
  </bundle>
  <category-def name="org.lexitally.category" label="Lexitally">
    <description>Dictionary scores for texts in many languages</description>
  </category-def>
  <category-def name="org.lexitally.sources" label="Lexitally sources">
    <description>For developers only</description>
  </category-def>
</site>
