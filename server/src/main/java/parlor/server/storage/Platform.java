package parlor.server.storage;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A kind of machine that there are PostgreSQL programs for. */
enum Platform {
    LINUX("linux-x86_64"),
    LINUX_ARM("linux-arm_64"),
    ALPINE("linux-x86_64-alpine_linux"),
    /** Despite the name, these programs hold code for Apple's processors too. */
    MAC("darwin-x86_64"),
    /** Windows on Arm runs these by emulation. */
    WINDOWS("windows-x86_64");

    private final String archive;

    Platform(String name) {
        archive = "/postgres-" + name + ".txz";
    }

    /** This machine's. Throws {@link StartupException} if there is none. */
    static Platform current() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), runsOnMusl());
    }

    static Platform of(String system, String processor, boolean musl) {
        boolean intel = processor.equals("amd64") || processor.equals("x86_64");
        boolean arm = processor.equals("aarch64");
        if (system.startsWith("Mac")) {
            return MAC;
        }
        if (system.startsWith("Windows") && (intel || arm)) {
            return WINDOWS;
        }
        if (system.equals("Linux") && intel) {
            return musl ? ALPINE : LINUX;
        }
        if (system.equals("Linux") && arm && !musl) {
            return LINUX_ARM;
        }
        throw new StartupException(
                "Parlor has no PostgreSQL for %s%s on %s. Install one, and give it as PARLOR_DATABASE_URL."
                        .formatted(system, musl ? " with musl" : "", processor));
    }

    /** Goes by what Java itself has loaded, since a system may have both C libraries. */
    private static boolean runsOnMusl() {
        try {
            return Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)
                    .contains("/ld-musl-");
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** Opens the packed programs. Throws {@link StartupException} if this build left them out. */
    InputStream openArchive() {
        InputStream packed = Platform.class.getResourceAsStream(archive);
        if (packed == null) {
            throw new StartupException("This jar was built for another kind of machine, and has no "
                    + archive.substring(1)
                    + ". Build it here or with -Prelease, or give it as PARLOR_DATABASE_URL.");
        }
        return packed;
    }

    /** A way to flush the log that gets past the drive's cache, as only Linux's default does. */
    String walSyncMethod() {
        return switch (this) {
            case LINUX, LINUX_ARM, ALPINE -> "fdatasync";
            case MAC -> "fsync_writethrough";
            case WINDOWS -> "fsync";
        };
    }

    /** Not /dev/shm on Linux, which systemd empties when a user logs out or their service stops. */
    String sharedMemoryType() {
        return switch (this) {
            case LINUX, LINUX_ARM, ALPINE -> "mmap";
            case MAC -> "posix";
            case WINDOWS -> "windows";
        };
    }

    String fileName(String program) {
        return this == WINDOWS ? program + ".exe" : program;
    }

    /**
     * What a folder's path cannot contain. PostgreSQL's programs run each other through a shell,
     * with only double quotes around paths.
     */
    List<String> shellSpecials() {
        return this == WINDOWS ? List.of("%") : List.of("$", "`", "\"", "\\");
    }
}
