package org.lexitally.engine.ops.text.translate;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;

/** A folder with a {@link CacheFile} for each service, server and pair of languages, which only its owner can read. */
public final class TranslationCache {
    private static final String ENDING = ".translations";

    private final Path folder;

    /** The folder is blank for the usual one, in the user's home. It is made when the first text is sent. */
    public TranslationCache(String typed) {
        String name =
                typed.isBlank() ? "~/.lexitally/translations" : typed.strip().replaceAll("^\"(.*)\"$", "$1");
        try {
            folder =
                    name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new InputException("\"" + typed + "\" cannot be a folder's path.", Translator.CACHE);
        }
        if (!folder.isAbsolute()) {
            throw new InputException(
                    "\"" + typed + "\" is not a full path on this computer. Give one, or none for the usual folder.",
                    Translator.CACHE);
        }
    }

    /** Where the cache is and how large, for the dialog. */
    public String describe() {
        long bytes = files().stream().mapToLong(file -> file.toFile().length()).sum();
        return bytes == 0
                ? "The cache in " + folder + " is empty."
                : String.format(
                        Locale.ROOT, "The cache in %s holds %,d kB of translations.", folder, (bytes + 999) / 1000);
    }

    /** Deletes the cache's own files, and nothing else that is in the folder. */
    public void clear() {
        try {
            for (Path file : files()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.getFileName().toString().matches("[0-9a-f]{32}\\" + ENDING))
                    .toList();
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    CacheFile file(Server server, Protocol.Direction direction) {
        Digest name = Digest.of(server.identity() + " " + direction.source() + " " + direction.target());
        return new CacheFile(this, folder.resolve(name.hex() + ENDING));
    }

    /** Makes the file where it is absent, and in any case closes it to other users. */
    void makePrivate(Path file) throws IOException {
        boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        if (posix) {
            var ownerOnly = PosixFilePermissions.fromString("rw-------");
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            try {
                Files.createFile(file, PosixFilePermissions.asFileAttribute(ownerOnly));
            } catch (FileAlreadyExistsException e) {
                Files.setPosixFilePermissions(file, ownerOnly);
            }
        } else {
            Files.createDirectories(folder);
            file.toFile().createNewFile();
            AclFileAttributeView access = Files.getFileAttributeView(file, AclFileAttributeView.class);
            access.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(access.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
        }
    }

    InputException unusable(IOException cause) {
        return new InputException("The cache in " + folder + " cannot be used (" + cause + ").", Translator.CACHE);
    }
}
