<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <config key="colFilter_possVals">
            <entry key="filter-type" type="xstring" value="STANDARD"/>
            <config key="included_names">
                <entry key="array-size" type="xint" value="1"/>
                <entry key="0" type="xstring" value="language"/>
            </config>
            <config key="excluded_names">
                <entry key="array-size" type="xint" value="0"/>
            </config>
            <entry key="enforce_option" type="xstring" value="EnforceInclusion"/>
            <config key="name_pattern">
                <entry key="pattern" type="xstring" value=""/>
                <entry key="type" type="xstring" value="Wildcard"/>
                <entry key="caseSensitive" type="xboolean" value="true"/>
                <entry key="excludeMatching" type="xboolean" value="false"/>
            </config>
            <config key="datatype">
                <config key="typelist"/>
            </config>
        </config>
        <config key="colFilter_minMax">
            <entry key="filter-type" type="xstring" value="STANDARD"/>
            <config key="included_names">
                <entry key="array-size" type="xint" value="48"/>
                <entry key="0" type="xstring" value="i"/>
                <entry key="1" type="xstring" value="we"/>
                <entry key="2" type="xstring" value="you"/>
                <entry key="3" type="xstring" value="shehe"/>
                <entry key="4" type="xstring" value="they"/>
                <entry key="5" type="xstring" value="impersonal"/>
                <entry key="6" type="xstring" value="article"/>
                <entry key="7" type="xstring" value="preposition"/>
                <entry key="8" type="xstring" value="conjunction"/>
                <entry key="9" type="xstring" value="auxiliary"/>
                <entry key="10" type="xstring" value="adverb"/>
                <entry key="11" type="xstring" value="negation"/>
                <entry key="12" type="xstring" value="interrogative"/>
                <entry key="13" type="xstring" value="quantifier"/>
                <entry key="14" type="xstring" value="number"/>
                <entry key="15" type="xstring" value="positive"/>
                <entry key="16" type="xstring" value="negative"/>
                <entry key="17" type="xstring" value="anxiety"/>
                <entry key="18" type="xstring" value="anger"/>
                <entry key="19" type="xstring" value="sadness"/>
                <entry key="20" type="xstring" value="trust"/>
                <entry key="21" type="xstring" value="family"/>
                <entry key="22" type="xstring" value="friend"/>
                <entry key="23" type="xstring" value="female"/>
                <entry key="24" type="xstring" value="male"/>
                <entry key="25" type="xstring" value="communication"/>
                <entry key="26" type="xstring" value="insight"/>
                <entry key="27" type="xstring" value="cause"/>
                <entry key="28" type="xstring" value="tentative"/>
                <entry key="29" type="xstring" value="certainty"/>
                <entry key="30" type="xstring" value="desire"/>
                <entry key="31" type="xstring" value="see"/>
                <entry key="32" type="xstring" value="hear"/>
                <entry key="33" type="xstring" value="body"/>
                <entry key="34" type="xstring" value="health"/>
                <entry key="35" type="xstring" value="food"/>
                <entry key="36" type="xstring" value="achievement"/>
                <entry key="37" type="xstring" value="power"/>
                <entry key="38" type="xstring" value="risk"/>
                <entry key="39" type="xstring" value="time"/>
                <entry key="40" type="xstring" value="space"/>
                <entry key="41" type="xstring" value="motion"/>
                <entry key="42" type="xstring" value="work"/>
                <entry key="43" type="xstring" value="leisure"/>
                <entry key="44" type="xstring" value="home"/>
                <entry key="45" type="xstring" value="money"/>
                <entry key="46" type="xstring" value="religion"/>
                <entry key="47" type="xstring" value="death"/>
            </config>
            <config key="excluded_names">
                <entry key="array-size" type="xint" value="0"/>
            </config>
            <entry key="enforce_option" type="xstring" value="EnforceInclusion"/>
            <config key="name_pattern">
                <entry key="pattern" type="xstring" value=""/>
                <entry key="type" type="xstring" value="Wildcard"/>
                <entry key="caseSensitive" type="xboolean" value="true"/>
                <entry key="excludeMatching" type="xboolean" value="false"/>
            </config>
            <config key="datatype">
                <config key="typelist"/>
            </config>
        </config>
        <entry key="max_poss_values" type="xint" value="60"/>
        <entry key="possible_values_unselected_retain" type="xboolean" value="true"/>
        <entry key="min_max_unselected_retain" type="xboolean" value="true"/>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Forget the other%%00010languages"/>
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
    <entry key="factory" type="xstring" value="org.knime.base.node.preproc.domain.dialog2.DomainNodeFactory"/>
    <entry key="node-name" type="xstring" value="Domain Calculator"/>
    <entry key="node-bundle-name" type="xstring" value="KNIME Base Nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.knime.base"/>
    <entry key="node-bundle-vendor" type="xstring" value="KNIME AG, Zurich, Switzerland"/>
    <entry key="node-bundle-version" type="xstring" value="5.8.0"/>
    <entry key="node-feature-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-symbolic-name" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-vendor" type="xstring" isnull="true" value=""/>
    <entry key="node-feature-version" type="xstring" value="0.0.0"/>
    <config key="factory_settings"/>
    <entry key="name" type="xstring" value="Domain Calculator"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports">
        <config key="port_1">
            <entry key="index" type="xint" value="1"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
    </config>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>
