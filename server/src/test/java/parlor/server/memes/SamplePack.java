package parlor.server.memes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

import javax.imageio.ImageIO;

/** A host's folder with four tiny pictures, one of each format. */
public final class SamplePack {
    public static final String SHEET = """
            image,caption,alt
            cat.png,"Et tu, café?",A cat in a sink
            cat.png,It’s fine
            dog.jpg,Who; me?
            dog.jpg,"I said ""sit"\""
            fox.gif,Not again
            fox.gif,Monday
            owl.webp,Hoo dis
            owl.webp,Night shift
            """;

    private static final String WEBP = "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==";

    private SamplePack() {}

    /** Makes the folder {@code Pets} under another. */
    public static Path in(Path parent) throws IOException {
        Path folder = Files.createDirectories(parent.resolve("Pets"));
        var image = new BufferedImage(4, 3, BufferedImage.TYPE_INT_RGB);
        for (String name : List.of("cat.png", "dog.jpg", "fox.gif")) {
            ImageIO.write(image, name.substring(4), folder.resolve(name).toFile());
        }
        Files.write(folder.resolve("owl.webp"), Base64.getDecoder().decode(WEBP));
        Files.writeString(folder.resolve("captions.csv"), SHEET);
        return folder;
    }

    /** Reads any folder, under its own name and as UTF-8. */
    public static PackDraft draftOf(Path folder) {
        return new PackDraft(folder, null, UTF_8, notice -> {});
    }
}
