package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

import parlor.protocol.cards.Play;
import parlor.protocol.euchre.Call;
import parlor.protocol.euchre.Defend;
import parlor.protocol.euchre.Discard;
import parlor.protocol.euchre.FarmersHand;
import parlor.protocol.euchre.Order;
import parlor.protocol.euchre.Pass;
import parlor.protocol.guesswhat.Accept;
import parlor.protocol.guesswhat.Ask;
import parlor.protocol.guesswhat.Begin;
import parlor.protocol.guesswhat.Finish;
import parlor.protocol.guesswhat.Guess;
import parlor.protocol.meme.ChooseCaption;
import parlor.protocol.meme.NextMeme;
import parlor.protocol.spades.Bid;
import parlor.protocol.spades.BlindNil;
import parlor.protocol.speedmath.Solve;
import parlor.protocol.wavelength.CloseEnough;
import parlor.protocol.wavelength.GiveUp;
import parlor.protocol.wavelength.Word;

/** Something a player does in a game. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(Play.class),
    @JsonSubTypes.Type(Bid.class),
    @JsonSubTypes.Type(BlindNil.class),
    @JsonSubTypes.Type(Pass.class),
    @JsonSubTypes.Type(Order.class),
    @JsonSubTypes.Type(Call.class),
    @JsonSubTypes.Type(Discard.class),
    @JsonSubTypes.Type(FarmersHand.class),
    @JsonSubTypes.Type(Defend.class),
    @JsonSubTypes.Type(Word.class),
    @JsonSubTypes.Type(CloseEnough.class),
    @JsonSubTypes.Type(GiveUp.class),
    @JsonSubTypes.Type(ChooseCaption.class),
    @JsonSubTypes.Type(NextMeme.class),
    @JsonSubTypes.Type(Ask.class),
    @JsonSubTypes.Type(Begin.class),
    @JsonSubTypes.Type(Guess.class),
    @JsonSubTypes.Type(Accept.class),
    @JsonSubTypes.Type(Finish.class),
    @JsonSubTypes.Type(Solve.class)
})
public interface Move {}
