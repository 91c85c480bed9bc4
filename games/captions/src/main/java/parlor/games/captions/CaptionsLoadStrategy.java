package parlor.games.captions;

import parlor.games.api.load.LoadStrategy;
import parlor.games.captions.wire.CaptionsMove;
import parlor.games.captions.wire.CaptionsSeatView;
import parlor.protocol.Move;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Writes a caption that nobody else does, and votes for any that it is given. */
final class CaptionsLoadStrategy implements LoadStrategy {
    @Override
    public Map<String, Object> options() {
        return Map.of("rounds", 1);
    }

    @Override
    public Move choose(View view, RandomGenerator random) {
        if (view.phase().equals("writing")) {
            return new CaptionsMove.Caption("Caption " + random.nextInt());
        }
        List<Integer> ballot = view.you(CaptionsSeatView.class).ballot();
        return new CaptionsMove.Vote(ballot.get(random.nextInt(ballot.size())), null);
    }
}
