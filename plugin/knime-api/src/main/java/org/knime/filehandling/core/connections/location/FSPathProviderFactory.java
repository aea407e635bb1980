package org.knime.filehandling.core.connections.location;

import java.io.IOException;
import java.util.Optional;
import org.knime.filehandling.core.connections.FSConnection;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.filehandling.core.connections.FSLocationSpec;

public abstract class FSPathProviderFactory implements AutoCloseable {
    public static native FSPathProviderFactory newFactory(Optional<FSConnection> connection, FSLocationSpec location);

    public abstract FSPathProvider create(FSLocation location);

    @Override
    public abstract void close() throws IOException;
}
