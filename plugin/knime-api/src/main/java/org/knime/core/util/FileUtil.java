package org.knime.core.util;

import java.io.File;
import java.io.IOException;

public final class FileUtil {
    public static native File createTempFile(String prefix, String suffix) throws IOException;
}
