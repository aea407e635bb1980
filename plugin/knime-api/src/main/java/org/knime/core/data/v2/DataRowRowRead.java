package org.knime.core.data.v2;

public interface DataRowRowRead extends RowRead {}
