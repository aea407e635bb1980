package org.lexitally.engine.ops.text.transcript;

import static org.lexitally.engine.file.WordFiles.bold;
import static org.lexitally.engine.ops.text.transcript.Readings.text;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.WordFiles;

/** Writes turns as a transcript, in ways that share no code with the reader. */
enum TranscriptLayout {
    PLAIN,
    WRAPPED,
    STAMPED,
    OTTER,
    BRACKETS,
    ZOOM,
    TEAMS,
    SRT,
    CHAT,
    WORD;

    /** A turn to write. */
    record Said(String speaker, int second, String text) {}

    boolean hasTimes() {
        return !List.of(PLAIN, WRAPPED, BRACKETS, WORD).contains(this);
    }

    TextFile write(String name, List<Said> turns) {
        String body = IntStream.range(0, turns.size())
                .mapToObj(i -> write(i + 1, turns.get(i)))
                .collect(Collectors.joining());
        return switch (this) {
            case WORD -> WordFiles.withBody(name, body);
            case ZOOM, TEAMS -> text(name, "WEBVTT\n\n" + body);
            case CHAT -> text(name, "@UTF8\n@Begin\n" + body + "@End\n");
            default -> text(name, body);
        };
    }

    private String write(int number, Said turn) {
        String name = turn.speaker;
        String text = turn.text;
        String time = String.format(
                Locale.ROOT, "%02d:%02d:%02d", turn.second / 3600, turn.second / 60 % 60, turn.second % 60);
        String timing = time + ".000 --> " + time + ".900\n";
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
        return switch (this) {
            case PLAIN -> name + ": " + text + "\n";
            case WRAPPED -> wrap(name + ": " + text, "\r\n") + "\r\n\r\n";
            case STAMPED -> "[" + time + "] " + name + ": " + text + "\n";
            case OTTER -> name + "  " + time + "\n" + text + "\n\n";
            case BRACKETS -> "[" + name + "] " + text + "\n";
            case ZOOM -> number + "\n" + timing + name + ": " + escaped + "\n\n";
            case TEAMS -> "c0de/" + number + "-0\n" + timing + "<v " + name + ">" + wrap(escaped, "\n") + "</v>\n\n";
            case SRT -> number + "\n" + timing.replace('.', ',') + wrap(name + ": " + text, "\n") + "\n\n";
            case CHAT ->
                "*" + name + ":\t" + wrap(text, "\n\t") + " \u0015" + turn.second * 1000 + "_"
                        + (turn.second * 1000 + 900) + "\u0015\n%com:\tnone\n";
            case WORD -> "<p>" + bold(name + ":") + WordFiles.run(" " + text) + "</p>";
        };
    }

    private static String wrap(String text, String lineEnd) {
        return text.replaceAll("(.{40,}?) ", "$1" + lineEnd);
    }
}
