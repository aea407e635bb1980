package org.lexitally.nodes.dictionary;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.knime.filehandling.core.connections.FSLocation;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.file.WholeFile;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;

/** The Dictionary Writer node. */
public final class DictionaryWriterNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        DictionaryWriter.OPERATION, DictionaryWriterParameters.class, "Dictionary Writer", "writer.png")
                .summary("Writes a dictionary as LIWC .dic or .dicx, quanteda YAML or CSV.")
                .details("""
                <p>Writes a dictionary for another tool, or to share it. What the format cannot hold stops the node,
                which names it and a format that can. Nothing is lost without a word, and a failed write leaves an
                existing file as it was.</p>
                <p>Only CSV holds several languages. For the other formats, filter the table to one language for each
                file.</p>
                <p><b>Example.</b> <tt>happ*</tt> in <tt>affect &gt; joy</tt> becomes a .dic file with <tt>2 joy</tt>
                indented under <tt>1 affect</tt>, and the line <tt>happ* 1 2</tt>.</p>
                """)
                .input("Dictionary", "The dictionary to write.")
                .keywords("export, save, convert, dic, dicx, YAML, quanteda");
    }

    @Override
    protected OperationModel model(Description node) {
        return new OperationModel(node) {
            private FSLocation location() {
                return ((DictionaryWriterParameters) parameters()).file.getFSLocation();
            }

            @Override
            protected Settings settings() {
                String name = Locations.name(location());
                if (Locations.isAtHand(location())) {
                    // Otherwise a folder would be told that it lacks an extension, or may be replaced.
                    try (var locations = new Locations()) {
                        WholeFile.refuseFolder(locations.open(location()));
                    } catch (IOException e) {
                        throw new InputException(WholeFile.failure(name, e));
                    }
                }
                return super.settings().with(DictionaryWriter.FILE_NAME, name);
            }

            @Override
            protected void store(String text) {
                Cancel.check();
                String name = location().getPath();
                try (var locations = new Locations()) {
                    Path path = locations.open(location());
                    if (!settings().get(DictionaryWriter.OVERWRITE) && Files.exists(path)) {
                        throw new InputException(
                                name + " exists already. Choose another name, or allow it to be replaced.",
                                DictionaryWriter.OVERWRITE);
                    }
                    WholeFile.write(path, bytes -> bytes.write(text.getBytes(StandardCharsets.UTF_8)));
                } catch (IOException e) {
                    throw new InputException(WholeFile.failure(name, e));
                }
            }
        };
    }
}
