package org.lexitally.engine.internal.text;

/** Tells an entry's wildcards from its stars. */
final class Wildcards {
    private Wildcards() {}

    /**
     * Replaces {@code [?]} and each star that is a wildcard by their own characters, and each {@code \*} by a star. A star with no letter or
     * digit between the spaces around it is part of an emoticon such as {@code :*}, unless it stands alone or
     * with a sign that goes with a word: {@code #*}, {@code @*}, {@code $*}, {@code *%}.
     */
    static String mark(String entry, TextBuffer scratch) {
        return markStars(entry.replace("[?]", String.valueOf(TextBuffer.ANY_ONE)), scratch);
    }

    private static String markStars(String entry, TextBuffer scratch) {
        if (entry.indexOf('*') < 0) {
            return entry;
        }
        scratch.reset(entry, true);
        var marked = new StringBuilder();
        int start = 0;
        for (int end = 0; end <= entry.length(); end = scratch.after(end)) {
            if (scratch.isSpace(end)) {
                String part = entry.substring(start, end);
                boolean wild = scratch.countAlphanumeric(start, end) > 0 || part.matches("[#@$€£]?\\*%?");
                // The period of "dr.*" ends the word, which leaves the wildcard nothing to stand for.
                boolean idle = wild && part.endsWith(".*") && !part.matches("(?i)(www|http).*");
                append(idle ? part.substring(0, part.length() - 1) : part, wild, marked);
                marked.append(entry, end, Math.min(end + 1, entry.length()));
                start = end + 1;
            }
        }
        return marked.toString();
    }

    private static void append(String part, boolean wild, StringBuilder marked) {
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            if (part.startsWith("\\*", i)) {
                marked.append(part.charAt(++i));
            } else if (c != '*' || !wild) {
                marked.append(c);
            } else if (marked.isEmpty() || marked.charAt(marked.length() - 1) != TextBuffer.WILDCARD) {
                marked.append(TextBuffer.WILDCARD);
            }
        }
    }
}
