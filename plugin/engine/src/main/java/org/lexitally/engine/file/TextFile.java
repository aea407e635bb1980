package org.lexitally.engine.file;

import com.ibm.icu.charset.CharsetICU;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;

/**
 * A file of text, wherever it is kept.
 *
 * @param name what errors call it. A file whose name ends in .gz is unpacked. One in .zst needs an opener that
 *     unpacks it.
 * @param encoding applies unless the file opens with a byte order mark
 */
public record TextFile(String name, Opener opener, Charset encoding) {
    /** What an error in decoding points to. */
    public static final Setting<String> ENCODING = Setting.supplied("encoding", "Encoding", "UTF-8");

    private static final Pattern PACKED = Pattern.compile("(?i)\\.(gz|zst)$");

    /** Opens the file at its start, as often as asked. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** The encoding that the user named. */
    public static Charset encoding(String name) {
        try {
            // Java lacks the Nordic and Celtic parts of ISO 8859.
            return name.strip().matches("(?i)iso-?8859-1[04]")
                    ? CharsetICU.forNameICU(name.strip())
                    : Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "\"" + name + "\" is not an encoding. Usual ones are UTF-8, windows-1252 and windows-1250.",
                    ENCODING);
        }
    }

    public static boolean isGzip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    public static boolean isPacked(String name) {
        return PACKED.matcher(name).find();
    }

    /** The name without a .gz or .zst at its end. */
    public static String unpacked(String name) {
        return PACKED.matcher(name).replaceFirst("");
    }

    /** A reader that fails on bytes that do not decode, where the usual one would garble them. */
    public Reader reader() throws IOException {
        InputStream opened = opener.open();
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(isGzip(name) ? gunzip(opened) : opened)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
            return new InputStreamReader(bytes, charset.newDecoder());
        } catch (IOException e) {
            IOUtils.closeQuietly(opened);
            throw e;
        }
    }

    /** Java's own stream ends without an error where a later member of the file is damaged or cut at its start. */
    private static InputStream gunzip(InputStream packed) throws IOException {
        // It sets a mark, which must not replace the one that a pipe is rewound to.
        return GzipCompressorInputStream.builder()
                .setInputStream(new BufferedInputStream(packed))
                .setDecompressConcatenated(true)
                .get();
    }

    /** Whether the name says that this is plain or tab-separated text, in which a quote mark is often just text. */
    public boolean isPlainText() {
        return unpacked(name).matches("(?is).*\\.(txt|text|tsv|tab)");
    }

    /**
     * The first characters of the text, or all of it where it is shorter. It goes on to the end of the line that it
     * would cut and of the next one, so that it holds a header of any length and a row.
     */
    public String start(int characters) {
        var text = new StringBuilder();
        try (Reader reader = new BufferedReader(reader())) {
            text.append(next(reader, characters));
            int lineEnds = 0;
            for (int next; lineEnds < 2 && (next = reader.read()) > 0; text.append((char) next)) {
                lineEnds += isLineEnd(next) && !text.isEmpty() && !isLineEnd(text.charAt(text.length() - 1)) ? 1 : 0;
            }
        } catch (IOException e) {
            throw failure(e);
        }
        if (text.indexOf("\0\0") >= 0
                || text.substring(0, Math.min(text.length(), 8)).contains("\0")) {
            throw undecodable();
        }
        return text.toString();
    }

    private static boolean isLineEnd(int character) {
        return character == '\n' || character == '\r';
    }

    /** So many characters, or fewer at the end of the text. */
    public static String next(Reader reader, int characters) throws IOException {
        var text = new StringWriter();
        IOUtils.copyLarge(reader, text, 0, characters);
        return text.toString();
    }

    /** A failed read, in the user's words. */
    public InputException failure(IOException cause) {
        if (cause instanceof CharacterCodingException) {
            return undecodable();
        }
        if (cause instanceof NoSuchFileException) {
            return new InputException(name + ": there is no such file.");
        }
        if (isPacked(name) && !(cause instanceof FileSystemException)) {
            return new InputException(name + " cannot be unpacked to its end"
                    + (cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")")
                    + ". It is cut short, damaged, or not what its name says. Download or copy it again.");
        }
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new InputException(name + " cannot be read: " + reason + ".");
    }

    /** A sentence to follow an error in the content, since an archive's checksum comes only at its end. */
    public String damageHint() {
        return isPacked(name) ? " Or the archive is damaged: download or copy it again." : "";
    }

    private InputException undecodable() {
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(xlsx?|ods)")) {
            return new InputException(
                    name
                            + " is a workbook, and not text. Save its sheet as \"CSV UTF-8\", or in KNIME read it with Excel Reader. Dictionaries and commands also take an .xlsx file with no password.");
        }
        return new InputException(
                name + " is not text in " + encoding.name() + ". Save it as UTF-8 text (from a spreadsheet, as"
                        + " \"CSV UTF-8\"), or give the encoding of its script: windows-1252 or ISO-8859-1 (Western),"
                        + " windows-1250 (Central European), windows-1251 (Cyrillic), windows-1253 (Greek),"
                        + " windows-1254 (Turkish), windows-1255 (Hebrew), windows-1256 (Arabic), GB18030 or Big5"
                        + " (Chinese), Shift_JIS or EUC-JP (Japanese), EUC-KR (Korean) or TIS-620 (Thai)."
                        + damageHint(),
                ENCODING);
    }
}
