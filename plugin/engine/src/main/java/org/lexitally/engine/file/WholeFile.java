package org.lexitally.engine.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.lexitally.engine.api.InputException;

/** Writes a file that appears whole or not at all, so that a failure leaves an earlier one as it was. */
public final class WholeFile {
    private WholeFile() {}

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream bytes) throws IOException;
    }

    public static void refuseFolder(Path path) {
        if (Files.isDirectory(path)) {
            throw new InputException(path + " is a folder. Name a file to write.");
        }
    }

    public static void write(Path path, Content content) throws IOException {
        refuseFolder(path);
        Path file = Files.isSymbolicLink(path) && Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        if (!Files.isDirectory(Objects.requireNonNull(file.getParent()))) {
            throw new InputException(
                    "There is no folder " + file.getParent() + " to write " + file.getFileName() + " in.");
        }
        Path partial = file.resolveSibling(
                ".lexitally-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        boolean local = partial.getFileSystem().equals(FileSystems.getDefault());
        if (local) {
            partial.toFile().deleteOnExit();
        }
        try {
            try (OutputStream bytes =
                    Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (local
                        && Files.exists(file)
                        && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
                }
                content.writeTo(bytes);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Why a write failed, in the user's words. */
    public static String failure(String place, IOException cause) {
        return place + " cannot be written: "
                + (cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage()) + ".";
    }
}
