package org.lexitally.workflows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Model-written inputs that share no column name, language or category with the examples' samples. Each text has ten
 * words. Of four texts in a row, the first has two words of joy, the second two of sorrow, the third one of joy and the
 * fourth one of sorrow.
 */
final class OwnInputs {
    private static final String[] SPANISH = {
        "alegría y alegría", "tristeza y tristeza", "alegría y pan", "tristeza y pan"
    };
    private static final String[] ITALIAN = {
        "gioia e gioia", "malinconia e malinconia", "gioia e pane", "malinconia e pane"
    };

    private OwnInputs() {}

    private static String spanish(int text) {
        return "El día " + (text + 1) + " en la casa hay " + SPANISH[text % 4] + ".";
    }

    private static String italian(int text) {
        return "Il giorno " + (text + 1) + " nella mia casa resta " + ITALIAN[text % 4] + ".";
    }

    static void write(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("talks"));
        Files.createDirectories(folder.resolve("posts"));
        String words = "Category,Entry,Language\njoy,alegría,es\nsorrow,tristeza,es\n";
        Files.writeString(folder.resolve("spanish.csv"), words);
        Files.writeString(folder.resolve("words.csv"), words + "joy,gioia,it\nsorrow,malinconia,it\n");

        // Its own "sentiment", "score" and "rating" must not be taken for the workflows' columns of such names.
        write(
                folder.resolve("survey.csv"),
                "id,edad,respuesta,grupo,sentiment,score,rating",
                48,
                row -> cells(
                        row + 1,
                        age(row),
                        spanish(row),
                        row % 2 == 0 ? "sí" : "no",
                        row % 2 == 0 ? "positive" : "negative",
                        row % 7,
                        row % 3));
        write(
                folder.resolve("parallel.csv"),
                "id,charla,edad,idioma,versión",
                48,
                row -> cells(
                        row + 1,
                        "c" + row / 2,
                        age(row / 2),
                        row % 2 == 0 ? "es" : "it",
                        row % 2 == 0 ? spanish(row / 2) : italian(row / 2)));
        write(
                folder.resolve("versions.csv"),
                "id,charla,edad,idioma,system,versión",
                24,
                row -> cells(
                        row + 1,
                        "c" + row / 2,
                        age(row / 2),
                        "es",
                        row % 2 == 0 ? "humano" : "máquina",
                        spanish(row / 2) + " " + spanish(row / 2 + 13)));
        write(
                folder.resolve("talks/charla.txt"),
                "",
                16,
                turn -> (turn % 2 == 0 ? "Ana: " : "Íñigo: ") + spanish(turn));

        // Every post earns ten likes, so the ratio of the likes is that of the posts. The share of joy differs by
        // block.
        write(
                folder.resolve("posts/panadería.csv"),
                "id,account,edad,mensaje,likes",
                201,
                row -> cells(
                        row + 1,
                        "panadería",
                        40,
                        row == 200 ? "RT @otra " + spanish(0) : spanish(row % 50 < 10 + row / 50 * 8 ? 0 : 1),
                        10));
    }

    private static int age(int person) {
        return 20 + person * 7 % 31;
    }

    private static String cells(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(Collectors.joining(","));
    }

    private static void write(Path file, String header, int rows, IntFunction<String> row) throws IOException {
        Files.writeString(
                file, IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }
}
