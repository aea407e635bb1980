package org.knime.core.util;

public final class Version {}
