package org.lexitally.engine.dictionary.io;

import java.util.List;
import java.util.regex.Pattern;

/** The formats of dictionary files. */
public enum Format {
    AUTO,
    /** LIWC's .dic. */
    DIC,
    /** WordStat's .cat, and any outline that is indented like it. */
    CAT,
    /** Yoshikoder's .ykd and Lexicoder's .lcd. */
    XML,
    /** Lexicoder 3's .lc3. */
    LC3,
    YAML,
    JSON,
    /** Separated text in any layout, LIWC's .dicx and plain lists included. */
    TABLE;

    private static final int FIRST_LINES = 60;
    private static final Pattern XML_START =
            Pattern.compile("<(?:\\?xml|![-D]|dictionary\\b|[a-zA-Z]{2,}(?: \\w+=|>\\s*<\\w+ ))");
    private static final Pattern JSON_START =
            Pattern.compile("\\{\\s*(?:\"|//|}\\s*$)|\\[\\s*(?:[\"{]|\\[\\s*\"|]\\s*$)");
    private static final Pattern YAML_KEY = Pattern.compile("[^\\s#\\t][^\\t]*:\\s*(?:\\[.*|#.*)?");
    private static final Pattern YAML_PART =
            Pattern.compile("\\s*- .*|\\s+[^\\s#][^\\t]*:(?:\\s.*)?|[^\\t]*\\p{L}['\"]?: +\\[.*");

    /** The content decides where it can, since files get renamed. */
    static Format of(String fileName, String text) {
        String start = text.substring(0, Math.min(text.length(), 50_000)).stripLeading();
        List<String> lines =
                start.lines().filter(line -> !line.isBlank()).limit(FIRST_LINES).toList();
        String extension = DictionaryFile.extension(fileName);
        if (XML_START.matcher(start).lookingAt()) {
            return XML;
        }
        if (extension.equals("yml") || extension.equals("yaml")) {
            return YAML;
        }
        if (JSON_START.matcher(start).lookingAt() || extension.equals("json")) {
            return JSON;
        }
        if (DicParser.recognizes(lines)) {
            return DIC;
        }
        if (extension.equals("lc3") || Lc3Parser.recognizes(lines)) {
            return LC3;
        }
        List<String> content = lines.stream()
                .filter(line -> !line.strip().startsWith("#") && !line.equals("---"))
                .toList();
        if (!content.isEmpty()
                && content.get(0).length() < 10_000
                && YAML_KEY.matcher(content.get(0)).matches()
                && content.stream()
                        .limit(2)
                        .anyMatch(line -> line.length() < 10_000
                                && YAML_PART.matcher(line).matches())) {
            return YAML;
        }
        if (OutlineParser.recognizes(lines)) {
            return CAT;
        }
        return switch (extension) {
            case "dic" ->
                lines.stream().anyMatch(line -> line.matches("(?i).*(dicterm|category\\W+entry).*")) ? TABLE : DIC;
            case "cat" -> CAT;
            case "ykd", "lcd", "xml" -> XML;
            default -> TABLE;
        };
    }
}
