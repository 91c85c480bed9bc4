package parlor.server;

import parlor.server.bots.HostedGame;
import parlor.server.bots.euchre.EuchreBot;
import parlor.server.bots.euchre.expert.EuchreExpert;
import parlor.server.bots.spades.SpadesBot;
import parlor.server.bots.spades.expert.SpadesExpert;
import parlor.server.files.Resources;
import parlor.server.games.euchre.Euchre;
import parlor.server.games.guesswhat.GuessWhat;
import parlor.server.games.meme.MemeGame;
import parlor.server.games.spades.Spades;
import parlor.server.games.speedmath.SpeedMath;
import parlor.server.games.wavelength.Wavelength;
import parlor.server.memes.PackCache;
import parlor.server.notation.EuchreNotation;
import parlor.server.notation.GameNotation;
import parlor.server.notation.SpadesNotation;

import java.util.List;

/** The games that Parlor hosts: the one place outside their own packages that names them. */
public final class Registry {
    private static final SpadesExpert SPADES_EXPERT =
            new SpadesExpert(Resources.read(SpadesExpert.WEIGHTS_FILE));

    private Registry() {}

    /** The games with only the content that comes with Parlor. */
    public static List<HostedGame> games() {
        return games(new PackCache());
    }

    /** In the order that the hub shows them. */
    public static List<HostedGame> games(PackCache memes) {
        return List.of(
                new HostedGame(new Spades(), new SpadesBot(), SPADES_EXPERT),
                new HostedGame(new Euchre(), new EuchreBot(), new EuchreExpert()),
                new HostedGame(new Wavelength(), null),
                new HostedGame(new GuessWhat(), null),
                new HostedGame(new MemeGame(memes), null),
                new HostedGame(new SpeedMath(), null));
    }

    /** The games whose hands can be written down. */
    public static List<GameNotation<?>> notations() {
        return List.of(new SpadesNotation(), new EuchreNotation());
    }
}
