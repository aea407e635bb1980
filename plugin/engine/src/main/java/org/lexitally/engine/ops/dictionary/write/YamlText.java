package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.dictionary.Dictionary;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.NonPrintableStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;

/** Writes quanteda's YAML. All text is in quote marks, since R would read {@code no} and {@code y} as truth values. */
final class YamlText {
    private YamlText() {}

    static String of(Dictionary dictionary) {
        var settings = DumpSettings.builder()
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setDefaultScalarStyle(ScalarStyle.DOUBLE_QUOTED)
                .setNonPrintableStyle(NonPrintableStyle.ESCAPE)
                .setSplitLines(false)
                .build();
        return new Dump(settings).dumpToString(value(CategoryNode.root(dictionary)));
    }

    /** As in quanteda's own files, the entries of a category that has subcategories go under an empty key. */
    private static Object value(CategoryNode node) {
        List<String> entries = new ArrayList<>(node.entries.stream()
                .map(entry -> String.valueOf(entry.text()).replace("[?]", "?"))
                .distinct()
                .toList());
        if (node.children.isEmpty()) {
            return entries;
        }
        Map<String, Object> children = new LinkedHashMap<>();
        node.children.forEach((category, child) -> children.put(category.name(), value(child)));
        if (!entries.isEmpty()) {
            children.put("", entries);
        }
        return children;
    }
}
