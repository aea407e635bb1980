package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a main tier of CHAT into ordinary text. An event, such as {@code &=laughs}, becomes a note in brackets. */
final class ChatCodes {
    /** A code in brackets, a linker, the edge of a group, or a word with its marks. */
    private static final Pattern TOKEN = Pattern.compile("\\[[^\\[\\]]*\\]|\\+<|[<>]|[^\\s\\[<>]+");

    private static final Pattern RETRACING = Pattern.compile("\\[/(/{0,2}|[-?])\\]");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{M}'’\\-&&[^ˈˌːἩΫ]]+|[.?!,]");
    private static final Pattern UNTRANSCRIBED = Pattern.compile("(xxx?|yyy?|www)(@.*)?");

    /** Pauses, words that were not said, fragments, nonwords, another speaker's word, and where a voice quality lasts. */
    private static final Pattern NO_WORD = Pattern.compile("\\([\\d:.]+\\)|#[\\d_#]*|0(\\D.*)?|&(?!-).*");

    /**
     * A special form after @, a stuttered sound, and marks of overlap, omission, length, stress, pitch and voice. CHAT has
     * no marks in the blocks of dingbats and emoji.
     */
    private static final Pattern MARKS = Pattern.compile("@[^\\s.?!,”\"]*|↫[^↫]*↫|[⌈⌉⌊⌋]\\d?|^&-|\\$[a-z:]+"
            + "|[():^~#‹›〔〕ˈˌːἩΫ§⁇⁎⁑\\p{Sm}\\p{So}\\p{Cc}&&[^+\\p{InDingbats}\\x{1F000}-\\x{1FAFF}]]");

    private final Report report;
    private final boolean keepsCodes;
    private final boolean dropsRetracings;

    ChatCodes(Report report, boolean keepsCodes, boolean dropsRetracings) {
        this.report = report;
        this.keepsCodes = keepsCodes;
        this.dropsRetracings = dropsRetracings;
    }

    String speech(String tier) {
        if (keepsCodes) {
            return tier.strip();
        }
        List<String> words = new ArrayList<>();
        Deque<Integer> groups = new ArrayDeque<>();
        // Where the word or group starts that the next code is about.
        int scope = 0;
        for (Matcher tokens = TOKEN.matcher(tier); tokens.find(); ) {
            String token = tokens.group();
            if (token.equals("<")) {
                groups.push(words.size());
            } else if (token.equals(">")) {
                scope = groups.isEmpty() ? scope : groups.pop();
            } else if (token.startsWith("[")) {
                apply(token, words.subList(Math.min(scope, words.size()), words.size()));
            } else {
                scope = words.size();
                words.add(word(token));
            }
        }
        words.removeIf(String::isEmpty);
        return String.join(" ", words).replaceAll(" (?=[.?!,;]+( |$))", "");
    }

    private void apply(String code, List<String> scope) {
        boolean retracing = RETRACING.matcher(code).matches();
        if (code.startsWith("[: ")) {
            scope.clear();
            for (String meant : code.substring(3, code.length() - 1).strip().split("\\s+", -1)) {
                scope.add(word(meant));
            }
        } else if (code.equals("[e]") || (retracing && dropsRetracings)) {
            scope.clear();
        }
        report.add(Report.Kind.CODE, retracing ? code : code.replaceFirst(" .*", " …]"));
    }

    private String word(String token) {
        if (UNTRANSCRIBED.matcher(token).matches()) {
            report.add(Report.Kind.CODE, token);
            return "";
        }
        if (PLAIN_WORD.matcher(token).matches()) {
            return token;
        }
        if (token.startsWith("&=")) {
            return "[" + token.substring(2).replaceAll("[:_]", " ") + "]";
        }
        if (NO_WORD.matcher(token).matches()) {
            report.add(Report.Kind.CODE, token.startsWith("(") ? "(.)" : token.replaceFirst("(&\\W?|.).*", "$1…"));
            return "";
        }
        if (token.startsWith("+")) {
            // A terminator ends in its sign. A linker, such as +< or +, opens an utterance and has none.
            return token.endsWith("?") ? "?" : token.endsWith("...") ? "..." : token.endsWith(".") ? "." : "";
        }
        String word = MARKS.matcher(token).replaceAll("").replaceAll("[„‡]", ",");
        // A compound is one word, as with a hyphen. Underscores join the words of a name or a set phrase.
        return word.replace('+', '-').replace('_', ' ').strip();
    }
}
