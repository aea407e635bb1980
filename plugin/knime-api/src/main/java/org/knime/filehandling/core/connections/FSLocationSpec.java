package org.knime.filehandling.core.connections;

public interface FSLocationSpec {}
