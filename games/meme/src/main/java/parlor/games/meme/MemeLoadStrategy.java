package parlor.games.meme;

import parlor.games.api.load.LoadStrategy;
import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemeMove.NextMeme;
import parlor.protocol.Move;

import java.util.random.RandomGenerator;

/** Chooses any caption. */
final class MemeLoadStrategy implements LoadStrategy {
    private static final int CAPTIONS = 7;

    @Override
    public Move choose(View view, RandomGenerator random) {
        return view.phase().equals("choosing")
                ? new ChooseCaption(random.nextInt(CAPTIONS))
                : new NextMeme();
    }
}
