package parlor.server.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.messaging.client.Delivery;

import java.nio.charset.StandardCharsets;
import java.util.List;

class TextFramesTest {
    /** Netty's decoder also refuses a length that is not in its shortest form. */
    @ParameterizedTest
    @ValueSource(ints = {1, 125, 126, 127, 65_535, 65_536})
    void framesOfEveryLengthLeaveInOneBufferAndDecodeAsSent(int length) {
        byte[] view = "v".repeat(length).getBytes(StandardCharsets.UTF_8);
        byte[] ack = "{}".getBytes(StandardCharsets.UTF_8);
        var server = new EmbeddedChannel(new ChannelInboundHandlerAdapter());
        TextFrames.send(
                server,
                List.of(
                        new Delivery.Frame(view),
                        new Delivery.Attached("ROOM"),
                        new Delivery.Frame(ack, true)));

        assertThat(server.outboundMessages()).hasSize(1);

        var client = new EmbeddedChannel(new WebSocket13FrameDecoder(false, false, 1 << 20));
        client.writeInbound(server.<ByteBuf>readOutbound());
        assertThat(client.inboundMessages())
                .map(frame -> ByteBufUtil.getBytes(((TextWebSocketFrame) frame).content()))
                .containsExactly(view, ack);
        client.finishAndReleaseAll();
    }
}
