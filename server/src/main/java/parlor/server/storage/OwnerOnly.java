package parlor.server.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Makes files and folders that only this user can open, on Unix and on Windows. */
public final class OwnerOnly {
    private OwnerOnly() {}

    /** Makes a folder, and any above it in the usual way. */
    static void createFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } else {
            restrict(folder, Set.of(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT));
        }
    }

    /** Makes an empty file, which must not exist. */
    public static void createFile(Path file) throws IOException {
        if (isPosix(file)) {
            Files.createFile(
                    file,
                    PosixFilePermissions.asFileAttribute(
                            PosixFilePermissions.fromString("rw-------")));
        } else {
            restrict(Files.createFile(file), Set.of());
        }
    }

    /** Takes away what a careless copy has let others do with a file or a folder. */
    static void closeToOthers(Path path) throws IOException {
        if (isPosix(path)) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
            if (!Collections.disjoint(permissions, PosixFilePermissions.fromString("----w-rwx"))) {
                permissions.retainAll(PosixFilePermissions.fromString("rwx------"));
                Files.setPosixFilePermissions(path, permissions);
            }
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static void restrict(Path path, Set<AclEntryFlag> flags) throws IOException {
        // A memory stick may keep no permissions at all.
        if (Files.getFileStore(path).supportsFileAttributeView(AclFileAttributeView.class)) {
            Files.getFileAttributeView(path, AclFileAttributeView.class)
                    .setAcl(List.of(AclEntry.newBuilder()
                            .setType(AclEntryType.ALLOW)
                            .setPrincipal(user(path))
                            .setPermissions(AclEntryPermission.values())
                            .setFlags(flags)
                            .build()));
        }
    }

    /**
     * An administrator's files belong to a group, whose rights PostgreSQL gives up as it starts.
     */
    private static UserPrincipal user(Path path) throws IOException {
        try {
            return path.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name"));
        } catch (UserPrincipalNotFoundException serviceAccount) {
            return Files.getOwner(path);
        }
    }
}
