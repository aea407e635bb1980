package org.knime.filehandling.core.connections.location;

import java.io.IOException;
import org.knime.filehandling.core.connections.FSPath;

public interface FSPathProvider extends AutoCloseable {
    FSPath getPath();

    @Override
    void close() throws IOException;
}
