package parlor.server.catalog;

import java.util.List;

/**
 * Shows a plug-in the JDK and the packages that games are written against, and nothing else of the
 * server. So a game can bring its own version of any other library. This is no sandbox.
 */
public final class SdkClassLoader extends ClassLoader {
    public static final List<String> PACKAGES = List.of(
            "parlor.protocol",
            "parlor.games.api",
            "parlor.games.tricks",
            "parlor.games.words",
            "com.fasterxml.jackson.annotation",
            "com.fasterxml.jackson.core",
            "com.fasterxml.jackson.databind",
            "org.jspecify");

    SdkClassLoader() {
        super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (PACKAGES.stream().noneMatch(shared -> name.startsWith(shared + "."))) {
            throw new ClassNotFoundException(name);
        }
        return SdkClassLoader.class.getClassLoader().loadClass(name);
    }
}
