package org.knime.core.util;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;

public final class FileUtil {
    public static native File createTempFile(String prefix, String suffix) throws IOException;

    public static native Path resolveToPath(URL url) throws IOException, URISyntaxException;
}
