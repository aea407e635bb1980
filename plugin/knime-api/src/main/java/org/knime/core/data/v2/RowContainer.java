package org.knime.core.data.v2;

import java.io.IOException;
import org.knime.core.node.BufferedDataTable;

public interface RowContainer {
    RowWriteCursor createCursor();

    BufferedDataTable finish() throws IOException;

    void close() throws IOException;
}
