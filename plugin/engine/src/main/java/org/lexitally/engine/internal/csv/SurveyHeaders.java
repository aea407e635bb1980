package org.lexitally.engine.internal.csv;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;

/** The further header rows that survey tools write. Our readers pass over them, but KNIME's and Spark's take them for data. */
public final class SurveyHeaders {
    /** SurveyMonkey writes this below each question that is answered with a text. */
    static final String SURVEY_MONKEY_LABEL = "Open-Ended Response";

    /** What Qualtrics' row of questions has below its own columns. V1 is from its legacy format. */
    static final Map<String, String> QUALTRICS_LABELS = Map.of(
            "StartDate",
            "Start Date",
            "RecordedDate",
            "Recorded Date",
            "ResponseId",
            "Response ID",
            "V1",
            "ResponseID");

    private static final Pattern IMPORT_ID = Pattern.compile("\\{\\s*[\"']ImportId[\"']\\s*:");

    /** The first of Qualtrics' own columns, or -1. */
    private final int labelColumn;

    private final @Nullable String label;

    public SurveyHeaders(Columns columns) {
        labelColumn = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).type() == ColumnType.TEXT
                        && QUALTRICS_LABELS.containsKey(columns.get(i).name()))
                .findFirst()
                .orElse(-1);
        label = labelColumn < 0
                ? null
                : QUALTRICS_LABELS.get(columns.get(labelColumn).name());
    }

    /** In a CSV file, Qualtrics writes the names, then the questions, and then a row of these. */
    static boolean isImportId(String cell) {
        return cell.startsWith("{") && IMPORT_ID.matcher(cell).lookingAt();
    }

    /** Refuses a row that is such a header, and has this in its text column. */
    public void refuse(Row row, String text) {
        if (isImportId(text) || (label != null && label.equals(row.text(labelColumn)))) {
            throw refusal(row, "Qualtrics");
        }
        if (text.equals(SURVEY_MONKEY_LABEL)) {
            throw refusal(row, "SurveyMonkey");
        }
    }

    /** It gives no number, since Qualtrics' exports have one such row or two, and one too many would drop an answer. */
    private static InputException refusal(Row row, String tool) {
        return new InputException(row.place() + " is a further header that " + tool + " wrote, and no answer. Start"
                + " reading at the first answer: in CSV Reader, set \"Skip first data rows\" to the number of"
                + " rows before that answer.");
    }
}
