<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="run" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.lexitally.probe.Probe"/>
    </application>
  </extension>
</plugin>
