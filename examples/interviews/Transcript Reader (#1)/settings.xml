<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <entry key="source" type="xstring" value="FOLDER"/>
        <config key="folder">
            <config key="path">
                <entry key="location_present" type="xboolean" value="true"/>
                <entry key="file_system_type" type="xstring" value="RELATIVE"/>
                <entry key="path" type="xstring" value="transcripts"/>
                <entry key="file_system_specifier" type="xstring" value="knime.workflow.data"/>
            </config>
        </config>
        <config key="files">
            <config key="0">
                <config key="file">
                    <config key="path">
                        <entry key="location_present" type="xboolean" value="true"/>
                        <entry key="file_system_type" type="xstring" value="LOCAL"/>
                        <entry key="path" type="xstring" value=""/>
                    </config>
                </config>
            </config>
        </config>
        <entry key="textColumn" type="xstring" value=""/>
        <entry key="fileColumn" type="xstring" value=""/>
        <entry key="leaveOut" type="xstring" value=""/>
        <entry key="speakers" type="xstring" value=""/>
        <entry key="notSpeakers" type="xstring" value=""/>
        <entry key="soleSpeaker" type="xstring" value=""/>
        <entry key="notes" type="xstring" value="BRACKETS"/>
        <entry key="moreNotes" type="xstring" value=""/>
        <entry key="joinCues" type="xboolean" value="true"/>
        <entry key="keepLabels" type="xboolean" value="false"/>
        <entry key="keepTimeStamps" type="xboolean" value="false"/>
        <entry key="keepTags" type="xboolean" value="false"/>
        <entry key="dropRetracings" type="xboolean" value="false"/>
        <entry key="encoding" type="xstring" value="UTF-8"/>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="One row for%%00010each turn"/>
        <entry key="contentType" type="xstring" value="text/plain"/>
        <entry key="bgcolor" type="xint" value="16777215"/>
        <entry key="x-coordinate" type="xint" value="0"/>
        <entry key="y-coordinate" type="xint" value="0"/>
        <entry key="width" type="xint" value="0"/>
        <entry key="height" type="xint" value="0"/>
        <entry key="alignment" type="xstring" value="CENTER"/>
        <entry key="borderSize" type="xint" value="0"/>
        <entry key="borderColor" type="xint" value="0"/>
        <entry key="defFontSize" type="xint" value="-1"/>
        <entry key="annotation-version" type="xint" value="20230412"/>
        <config key="styles"/>
    </config>
    <entry key="customDescription" type="xstring" isnull="true" value=""/>
    <entry key="state" type="xstring" value="CONFIGURED"/>
    <entry key="factory" type="xstring" value="org.lexitally.nodes.transcript.TranscriptReaderNodeFactory"/>
    <entry key="node-name" type="xstring" value="Transcript Reader"/>
    <entry key="node-bundle-name" type="xstring" value="Lexitally nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.lexitally.nodes"/>
    <entry key="node-bundle-vendor" type="xstring" value="Lexitally"/>
    <entry key="node-bundle-version" type="xstring" value="0.5.0"/>
    <entry key="node-feature-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-symbolic-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-vendor" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-version" type="xstring" value="0.0.0"/>
    <config key="factory_settings"/>
    <entry key="name" type="xstring" value="Transcript Reader"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports"/>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>
