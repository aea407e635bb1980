package org.knime.filehandling.core.connections;

import java.nio.file.Path;

public abstract class FSPath implements Path {}
