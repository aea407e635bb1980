package org.knime.core.webui.page;

import java.io.InputStream;
import java.util.function.Function;
import java.util.function.Supplier;

public class Page {
    public static native RequireFromFileOrString create();

    public native Page addResources(Function<String, InputStream> content, String folder, boolean areStatic);

    public interface RequireFromFileOrString {
        RequireRelativePath fromString(StringSupplier content);
    }

    public interface RequireRelativePath {
        Page relativePath(String path);
    }

    public interface StringSupplier extends Supplier<String> {}
}
