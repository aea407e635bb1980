<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <entry key="textColumn" type="xstring" value=""/>
        <entry key="language" type="xstring" value=""/>
        <entry key="targetColumn" type="xstring" value=""/>
        <entry key="raterColumn" type="xstring" value=""/>
        <entry key="reference" type="xstring" value="reference"/>
        <entry key="filterSimilarity" type="xboolean" value="true"/>
        <entry key="leastSimilarity" type="xdouble" value="0.4"/>
        <entry key="filterCharacters" type="xboolean" value="false"/>
        <entry key="fewestCharacters" type="xint" value="140"/>
        <entry key="filterWords" type="xboolean" value="false"/>
        <entry key="fewestWords" type="xint" value="15"/>
        <entry key="mostWords" type="xint" value="230"/>
        <entry key="dimensions" type="xint" value="300"/>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Similarity of%%00010at least 0.4"/>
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
    <entry key="state" type="xstring" value="IDLE"/>
    <entry key="factory" type="xstring" value="org.lexitally.nodes.alignment.AlignmentCheckNodeFactory"/>
    <entry key="node-name" type="xstring" value="Alignment Check"/>
    <entry key="node-bundle-name" type="xstring" value="Lexitally nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.lexitally.nodes"/>
    <entry key="node-bundle-vendor" type="xstring" value="Lexitally"/>
    <entry key="node-bundle-version" type="xstring" value="0.2.0"/>
    <entry key="node-feature-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-symbolic-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-vendor" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-version" type="xstring" value="0.0.0"/>
    <config key="factory_settings"/>
    <entry key="name" type="xstring" value="Alignment Check"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports">
        <config key="port_1">
            <entry key="index" type="xint" value="1"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
        <config key="port_2">
            <entry key="index" type="xint" value="2"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
        <config key="port_3">
            <entry key="index" type="xint" value="3"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
    </config>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>
