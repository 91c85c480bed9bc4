package parlor.server;

import parlor.server.bots.HostedGame;
import parlor.server.bots.euchre.EuchreBot;
import parlor.server.bots.spades.SpadesBot;
import parlor.server.games.euchre.Euchre;
import parlor.server.games.spades.Spades;
import parlor.server.games.wavelength.Wavelength;
import parlor.server.notation.EuchreNotation;
import parlor.server.notation.GameNotation;
import parlor.server.notation.SpadesNotation;

import java.util.List;

/** The games that Parlor hosts: the one place outside their own packages that names them. */
public final class Registry {
    private Registry() {}

    /** In the order that the hub shows them. */
    public static List<HostedGame> games() {
        return List.of(
                new HostedGame(new Spades(), new SpadesBot()),
                new HostedGame(new Euchre(), new EuchreBot()),
                new HostedGame(new Wavelength(), null));
    }

    /** The games whose hands can be written down. */
    public static List<GameNotation<?>> notations() {
        return List.of(new SpadesNotation(), new EuchreNotation());
    }
}
