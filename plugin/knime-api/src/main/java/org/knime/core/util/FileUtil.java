package org.knime.core.util;

import java.net.URL;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.io.File;
import java.io.IOException;

public final class FileUtil {
    public static native File createTempFile(String prefix, String suffix) throws IOException;

    public static native Path resolveToPath(URL url) throws IOException, URISyntaxException;
}
