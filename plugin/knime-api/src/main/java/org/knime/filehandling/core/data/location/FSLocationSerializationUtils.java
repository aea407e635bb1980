package org.knime.filehandling.core.data.location;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.config.ConfigRO;
import org.knime.core.node.config.ConfigWO;
import org.knime.filehandling.core.connections.FSLocation;

public final class FSLocationSerializationUtils {
    public static native FSLocation loadFSLocation(ConfigRO config) throws InvalidSettingsException;

    public static native void saveFSLocation(FSLocation location, ConfigWO config);
}
