package org.lexitally.nodes.transcript;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.transcript.TranscriptReader;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;

/** The Transcript Reader node. */
public final class TranscriptReaderNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        TranscriptReader.OPERATION,
                        TranscriptReaderParameters.class,
                        "Transcript Reader",
                        "transcript.png")
                .summary("Reads transcripts of interviews and meetings, with one row for each turn.")
                .details("""
                <p>Reads transcripts in plain text or Word (<tt>Speaker: text</tt> and its usual variants, also as Teams
                and Otter write them), WebVTT from Zoom or Teams, SRT, and TalkBank's CHAT. It takes out what nobody
                said: names, time stamps, tags, and notes such as <tt>[laughs]</tt>. The turns can go straight to
                Category Scorer, Sentiment Scorer and Style Matching.</p>
                <p>Where a file does not show whether a label is a speaker, the node stops and asks. Look at the second
                table before you score: a misspelt name stands out there as a speaker with few turns.</p>
                <p><b>Example.</b> The lines <tt>[00:01:05] I: How was it?</tt> and <tt>[00:01:09] R: Fine [laughs] (I
                think).</tt> give two rows. The second has the speaker <i>R</i>, the start 69 and the text <i>Fine (I
                think).</i> With <i>I</i> among the speakers to leave out, only that row remains.</p>
                """)
                .input(
                        "Transcripts",
                        "Optional. A whole transcript in each row, as Tika Parser gives them for PDF files. It takes the place of the files.")
                .output(
                        "Turns",
                        "File, Turn, Speaker, Start, End and text. Times are in seconds, and missing where the file has none.")
                .output("Speakers", "Each speaker's files, turns and words, also of those who are left out.")
                .output("Report", "What was taken out of the text and how often, with the commonest notes.")
                .keywords(
                        "interview, conversation, focus group, Zoom, Teams, Otter, vtt, srt, subtitles, CHAT, CHILDES, docx, speaker");
    }

    @Override
    protected OperationModel model(Description node) {
        return new OperationModel(node) {
            @Override
            protected Settings settings() {
                return super.settings()
                        .with(TranscriptReader.SOURCES, ((TranscriptReaderParameters) parameters()).sources());
            }
        };
    }
}
