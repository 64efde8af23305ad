package cubilete.platform.http;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.QRCodeWriter;
import cubilete.error.Reason;
import cubilete.platform.json.Form;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Map;

/** QR codes for any front end. The text comes in a body, since it may be a secret, and URLs get into logs. */
@Path("/qr-codes")
public class QrCodeResource {

    private static final int MAX_LENGTH = 500;

    private static final Form<String> TEXT = Form.of("text", fields -> {
        var text = fields.require("text", Values.TEXT, Message.of("field.give-text"));
        if (text.isEmpty() || text.codePointCount(0, text.length()) > MAX_LENGTH) {
            throw Reason.WRONG_LENGTH.at("text", "field.length", "min", 1, "max", MAX_LENGTH);
        }
        return text;
    });

    /** {@code path} draws the dark modules in SVG, within a square of {@code size} that has the quiet margin. */
    record QrCode(int size, String path) {}

    @POST
    public Response draw(@BeanParam ApiRequest request) throws WriterException {
        var hints = Map.of(EncodeHintType.CHARACTER_SET, "UTF-8", EncodeHintType.ERROR_CORRECTION, "M");
        var modules = new QRCodeWriter().encode(request.body(TEXT), BarcodeFormat.QR_CODE, 0, 0, hints);
        var path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            var row = modules.getRow(y, null);
            for (int x = row.getNextSet(0); x < row.getSize(); x = row.getNextSet(row.getNextUnset(x))) {
                path.append("M" + x + " " + y + "H" + row.getNextUnset(x) + "v1H" + x + "z");
            }
        }
        return Responses.json(new QrCode(modules.getWidth(), path.toString()));
    }
}
