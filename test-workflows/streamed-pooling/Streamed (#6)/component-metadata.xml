<?xml version="1.0" encoding="UTF-8"?>
<component-metadata content-type="text/plain" xmlns="http://www.knime.org/core/node/workflow/metadata/v1.0">
    <last-modified>2027-01-01T01:58:12.566Z</last-modified>
    <description/>
    <in-ports>
        <port name="Port 1"/>
    </in-ports>
    <out-ports>
        <port name="Port 1"/>
    </out-ports>
</component-metadata>