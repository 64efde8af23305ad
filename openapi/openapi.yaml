openapi: 3.0.3
info:
  title: Cubilete
  version: 2.0.0
  license:
    name: Apache-2.0
    url: https://www.apache.org/licenses/LICENSE-2.0
  description: |
    Generala and Oca over HTTP. Create a game, copy its `id`, and play it.

    - A 2xx answer means that the change is committed. A refusal changes nothing, and is a problem document whose
      `detail` says what to do.
    - Every field of a request is optional unless a move needs it, and so is the body. `null` and an empty list mean
      left out. An unknown or repeated field is refused. So is a query parameter that the route does not list, or that
      comes twice, unless its name begins with `_`.
    - A body is in the charset that its byte-order mark or its `Content-Type` declares, and otherwise in UTF-8.
    - A page from an origin that the operator has not allowed gets 403 on any route.
    - Enum values and names match in any letter case; this document lists the canonical spellings.
    - A name is trimmed and normalised to NFC. It needs something visible, and may have no control characters.
    - Ignore fields, event types and error codes that you do not know: later versions add them. A list given as an
      `enum` is closed; one given in a description may grow.
    - An open game needs no token. A game with seats gives each person one, and a club each member.
    - `?lang=es` on any route gives its sentences in Spanish. Codes and values never change.
servers:
  - url: /
    description: The service that serves this document.
security:
  - {}
  - seatToken: []
  - apiKey: []
  - {seatToken: [], apiKey: []}
tags:
  - name: Generala
    description: Five dice, three throws and twelve boxes.
  - name: Oca
    description: The Game of the Goose.
  - name: Strategy
    description: Exact odds, advice, reviews and simulations for Generala.
  - name: Trials
    description: Judge a program that plays Generala, on up to a thousand games at once.
  - name: Dice
    description: Images for front ends.
  - name: Clock
    description: The service's time.
  - name: Clubs
    description: Lasting groups, with their members, games and standings.
  - name: Tournaments
    description: Rounds of tables in a club, with a draw, standings and a final.
  - name: Webhooks
    description: A club's log, posted to a program of yours.
  - name: Operator
    description: For whoever runs the service.
paths:
  /generala:
    post:
      operationId: createGenerala
      tags: [Generala]
      summary: Create a game
      description: >-
        With players or bots listed the game starts at once, unless `lobby` is set. With neither,
        it is a solitaire for `Player 1`.
        With seats, the answer carries `tokens`, once. With `club` it needs a member's token, and gives none.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaSetup'}
            examples:
              two:
                summary: Two people at one screen
                value: {players: [Sara, Juan], order: asListed}
              solitaire:
                summary: Alone
                value: {}
              computer:
                summary: Against the computer
                value: {players: [Sara], bots: [optimal]}
              houseRules:
                summary: House rules
                value: {players: [Sara, Juan], rules: {preset: traditional, points: {generala: 60}}}
              online:
                summary: An online table with a clock
                value: {players: [Sara], access: seats, lobby: true, turnSeconds: 60}
      responses:
        '201': {$ref: '#/components/responses/NewGeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listGenerala
      tags: [Generala]
      summary: List public games
      description: Public games that wait with a free seat, newest first, without those idle for an hour.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaList'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/presets:
    get:
      operationId: getGeneralaPresets
      tags: [Generala]
      summary: List the presets
      description: Each preset's rules in full, in a form that is valid as `rules`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The presets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaPresets'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getGenerala
      tags: [Generala]
      summary: Read a game
      description: >-
        The game as it stands, or as it stood at `version`, the same for every caller. `text/plain` draws it for a
        terminal. Text and past states are never 304.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/Version'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '304':
          description: The game is still at that version.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteGenerala
      tags: [Generala]
      summary: Delete a game
      description: >-
        Deletes the game, its events and its stored answers. With seats only the host may, and not while two people
        are still playing.
      parameters:
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The game is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/me:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getSeatInGenerala
      tags: [Generala]
      summary: Ask who I am
      description: >-
        The seat of the token's holder, or the one that is kept for them. Without one 401, unless the token is a
        member's of the game's club.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/Seat'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/players:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: joinGenerala
      tags: [Generala]
      summary: Add a player
      description: >-
        Seats a person or a computer player. With seats a person needs no token to join and gets one in `tokens`;
        only the host adds computer players. In a rematch that waits, an invited player sends their old token and needs
        no name, and nobody else may join.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaJoin'}
            examples:
              person:
                summary: A person
                value: {name: Ana}
              computer:
                summary: A computer player
                value: {bot: optimal}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/start:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: startGenerala
      tags: [Generala]
      summary: Start a game
      description: >-
        Settles the order of play and begins. With seats only the host may, until `anyoneStartsAt`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/resign:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: resignGenerala
      tags: [Generala]
      summary: Resign or leave
      description: >-
        The player's turn ends and they cannot win; the last one left wins. While the game waits, this frees the seat,
        and the host may free anyone's.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Resignation'}
            examples:
              inTurn: {summary: The player in turn, value: {}}
              named: {summary: By name, value: {player: Sara}}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/undo:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: undoGenerala
      tags: [Generala]
      summary: Take back a move
      description: >-
        Takes back the last request in which a person moved, resigned, corrected or ran out of time, with the computer's
        turns that followed it, by adding an `undone` event. Only where dice may be supplied: in an open game until
        there is a rematch, or by a club's organiser. In a tournament, a withdrawn player's resignation stands until
        they are entered again. It can be repeated.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/rematch:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: rematchGenerala
      tags: [Generala]
      summary: Play again
      description: >-
        For a finished game: a new one, started, with the same players, settings and tokens, and a new seed. 201 the
        first time, then 200 with the same game. The old game gains `rematchId`. With `lobby` the new game waits for
        those who are `invited`. Each accepts by calling this too, and declines by resigning the new game. One that was
        deleted, or that all the others declined, can be asked for again.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rematch'}
            examples:
              atOnce: {summary: Start at once or accept, value: {}}
              byConsent: {summary: Wait for the others in a game with seats, value: {lobby: true}}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '201': {$ref: '#/components/responses/NewGeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/events:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getGeneralaEvents
      tags: [Generala]
      summary: Read the log
      description: The game's events, oldest first. Undone events stay in the log.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/EventLimit'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaEvents'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/stream:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: streamGenerala
      tags: [Generala]
      summary: Watch a game live
      description: >-
        The log as unnamed server-sent events, in order, with no gap or repeat: `id` is the event's `seq` and `data`
        is a `GeneralaEvent`. A comment every 15 seconds keeps it open. It closes on a rematch, on deletion, or ten
        minutes after the finish. Use `EventSource` or `curl -N`: Swagger UI waits for the end.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/LastEventId'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/Stream'}
        '204':
          description: The stream is over and the client has all of it.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/roll:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: roll
      tags: [Generala]
      summary: Throw the dice
      description: >-
        Throws every die that is not held, whatever was held before. Hold by face or by position, not both, and at most
        four dice. A turn has up to three throws.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaRoll'}
            examples:
              all:
                summary: All five
                value: {}
              supplied:
                summary: Real dice
                value: {dice: [3, 6, 3, 3, 6]}
              byPosition:
                summary: Hold by position, after a throw
                value: {holdPositions: [0, 2, 3]}
              byFace:
                summary: Hold by face, after the throw of real dice above
                value: {holdFaces: [3, 3, 3]}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/score:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: score
      tags: [Generala]
      summary: Write a box
      description: >-
        Writes the hand on the table into an open box and ends the turn; a box that the hand does not make takes 0.
        Before the turn's first throw, where dice may be supplied, `dice` or `points` records a whole turn played with
        real dice.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaScore'}
            examples:
              hand:
                summary: The hand on the table, after a throw
                value: {box: full}
              scorepadDice:
                summary: A whole turn, by its dice
                value: {box: poker, dice: [3, 3, 3, 3, 6], served: true}
              scorepadPoints:
                summary: A whole turn, by its points
                value: {box: fours, points: 12}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/correct:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: correct
      tags: [Generala]
      summary: Correct a box
      description: >-
        Changes what a written box holds, or with `from` moves a score to another box. It works in an open game where
        dice may be supplied, until there is a rematch. In a club an organiser may, also after one. Totals, places and
        winners follow, also after the end. A card that the rules cannot give is refused. `actions` does not list this
        route.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaCorrection'}
            examples:
              miscounted:
                summary: Sara had four fours, not three
                value: {player: Sara, box: fours, points: 16}
              misplaced:
                summary: Her fours were a poker
                value: {player: Sara, from: fours, box: poker, points: 40}
      responses:
        '200': {$ref: '#/components/responses/GeneralaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/odds:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getOdds
      tags: [Strategy]
      summary: Odds in a game
      description: >-
        For each open box of the player in turn, the exact chance of making it this turn when playing for it, and the
        hold that does. With `advice: false`, 403 until the game is finished.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaOdds'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/advice:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getAdvice
      tags: [Strategy]
      summary: Advice in a game
      description: >-
        Every distinct move of the player in turn, best first, with its exact expected final total. With
        `advice: false`, 403 until the game is finished.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The advice.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/{id}/review:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getReview
      tags: [Strategy]
      summary: Review a game
      description: >-
        How much of each total was luck and how much was skill, and what each decision cost. Also for a game in
        progress, unless it has `advice: false`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/odds:
    post:
      operationId: oddsFor
      tags: [Strategy]
      summary: Odds for a position
      description: >-
        The odds of a position with no game. An impossible position is refused with the reason.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaPosition'}
            examples:
              served:
                summary: A served full
                value: {dice: [3, 3, 3, 6, 6], rollsLeft: 2}
              start:
                summary: The start of a standard game
                value: {}
              later:
                summary: Later in a game
                value: {scores: {generala: 50, ones: 2, full: 30}, dice: [2, 2, 2, 2, 5], rollsLeft: 1}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaOdds'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/advice:
    post:
      operationId: adviceFor
      tags: [Strategy]
      summary: Advice for a position
      description: >-
        The advice for a position with no game. An impossible position is refused with the reason.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaPosition'}
            examples:
              served:
                summary: A served full
                value: {dice: [3, 3, 3, 6, 6], rollsLeft: 2}
              start:
                summary: The start of a standard game
                value: {}
              later:
                summary: Later in a game
                value: {scores: {generala: 50, ones: 2, full: 30}, dice: [2, 2, 2, 2, 5], rollsLeft: 1}
      responses:
        '200':
          description: The advice.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/simulations:
    post:
      operationId: simulateGenerala
      tags: [Strategy]
      summary: Simulate games
      description: >-
        Plays many games between computer players and stores none. Seats rotate and ties are split. At most 1,000,000
        player-games, or 40,000 with a champion.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GeneralaSimulation'}
            examples:
              duel:
                summary: Optimal against medium
                value: {bots: [optimal, medium], games: 2000, seed: demo}
      responses:
        '200':
          description: The results, in the order of `bots`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneralaSimulationResults'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/trials:
    post:
      operationId: createTrial
      tags: [Trials]
      summary: Begin a trial
      description: >-
        Up to 1,000 solitaires, played side by side: each step makes one decision in every game that is unfinished. With
        `club` it needs a member's token, and has the club's rules and seed, and 1,000 games. An unfinished trial is
        deleted after a day with no step.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrialSetup'}
            examples:
              small:
                summary: Two games, on the same dice each time
                value: {games: 2, seed: demo}
              named:
                summary: A hundred games
                value: {name: My bot}
      responses:
        '201':
          description: The trial, with the first throw of each game.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Trial'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/trials/{id}:
    parameters:
      - $ref: '#/components/parameters/Trial'
    get:
      operationId: getTrial
      tags: [Trials]
      summary: Read a trial
      description: With its positions or, once it is finished, its report. Whoever has the id may read it.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The trial.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Trial'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteTrial
      tags: [Trials]
      summary: Delete a trial
      description: >-
        In a club only an organiser may. It still counts in `attempts`, and the ranking goes back to the member's trial
        before it.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The trial is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /generala/trials/{id}/moves:
    parameters:
      - $ref: '#/components/parameters/Trial'
    post:
      operationId: playTrial
      tags: [Trials]
      summary: Play a step
      description: >-
        One move for each position. An illegal move or a wrong count gets 400, and nothing is played. A repeat of the last
        step with the same moves gets the same answer, so it needs no key. In a club it takes the token of the trial's
        member, or an organiser's.
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrialStep'}
            examples:
              first:
                summary: Write one hand, and throw all five in the other game
                value: {step: 0, moves: [{box: ones}, {}]}
      responses:
        '200':
          description: The trial, with the next positions or its report.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Trial'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412':
          description: '`version-mismatch`: the trial is at another step, or `If-Match` is not `*`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca:
    post:
      operationId: createOca
      tags: [Oca]
      summary: Create a game
      description: >-
        With players or bots listed the game starts at once, unless `lobby` is set. With neither, it waits until its
        first move. That first move cannot name a player whose turn depends on the service's draw of the order: call
        `/start` first. With seats, the answer carries `tokens`, once. With `club` it needs a member's token, and gives
        none.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OcaSetup'}
            examples:
              two:
                summary: Two people on the default board
                value: {players: [Sara, Juan]}
              commands:
                summary: An empty basic board, for text commands
                value: {rules: {preset: basic}}
              computer:
                summary: The classic board against the computer
                value: {players: [Sara], bots: [easy], rules: {preset: classic}}
              ownBoard:
                summary: A board of your own
                value: {players: [Sara, Juan], rules: {squares: [{square: 10, name: The Ladder, effect: jump, to: 40}]}}
      responses:
        '201': {$ref: '#/components/responses/NewOcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listOca
      tags: [Oca]
      summary: List public games
      description: Public games that wait with a free seat, newest first, without those idle for an hour.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OcaList'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/presets:
    get:
      operationId: getOcaPresets
      tags: [Oca]
      summary: List the presets
      description: Each preset's rules in full, in a form that is valid as `rules`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The presets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OcaPresets'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getOca
      tags: [Oca]
      summary: Read a game
      description: >-
        The game as it stands, or as it stood at `version`, the same for every caller. `text/plain` draws it for a
        terminal. Text and past states are never 304.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/Version'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '304':
          description: The game is still at that version.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteOca
      tags: [Oca]
      summary: Delete a game
      description: >-
        Deletes the game, its events and its stored answers. With seats only the host may, and not while two people
        are still playing.
      parameters:
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The game is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/me:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getSeatInOca
      tags: [Oca]
      summary: Ask who I am
      description: >-
        The seat of the token's holder, or the one that is kept for them. Without one 401, unless the token is a
        member's of the game's club.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/Seat'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/players:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: joinOca
      tags: [Oca]
      summary: Add a player
      description: >-
        Seats a person or a computer player. With seats a person needs no token to join and gets one in `tokens`;
        only the host adds computer players. In a rematch that waits, an invited player sends their old token and needs
        no name, and nobody else may join.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OcaJoin'}
            examples:
              person:
                summary: A person
                value: {name: Ana}
              position:
                summary: Picking up a game from a real board
                value: {name: Luis, position: 60}
              computer:
                summary: A computer player
                value: {bot: easy}
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/start:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: startOca
      tags: [Oca]
      summary: Start a game
      description: >-
        Settles the order of play and begins. With seats only the host may, until `anyoneStartsAt`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/resign:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: resignOca
      tags: [Oca]
      summary: Resign or leave
      description: >-
        The player's turn ends and they cannot win; the last one left wins. While the game waits, this frees the seat,
        and the host may free anyone's.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Resignation'}
            examples:
              inTurn: {summary: The player in turn, value: {}}
              named: {summary: By name, value: {player: Sara}}
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/undo:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: undoOca
      tags: [Oca]
      summary: Take back a move
      description: >-
        Takes back the last request in which a person moved, resigned, corrected or ran out of time, with the computer's
        turns that followed it, by adding an `undone` event. Only where dice may be supplied: in an open game until
        there is a rematch, or by a club's organiser. In a tournament, a withdrawn player's resignation stands until
        they are entered again. It can be repeated.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/rematch:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: rematchOca
      tags: [Oca]
      summary: Play again
      description: >-
        For a finished game: a new one, started, with the same players, settings and tokens, and a new seed. 201 the
        first time, then 200 with the same game. The old game gains `rematchId`. With `lobby` the new game waits for
        those who are `invited`. Each accepts by calling this too, and declines by resigning the new game. One that was
        deleted, or that all the others declined, can be asked for again.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rematch'}
            examples:
              atOnce: {summary: Start at once or accept, value: {}}
              byConsent: {summary: Wait for the others in a game with seats, value: {lobby: true}}
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '201': {$ref: '#/components/responses/NewOcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/events:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getOcaEvents
      tags: [Oca]
      summary: Read the log
      description: The game's events, oldest first. Undone events stay in the log.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/EventLimit'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OcaEvents'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/stream:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: streamOca
      tags: [Oca]
      summary: Watch a game live
      description: >-
        The log as unnamed server-sent events, in order, with no gap or repeat: `id` is the event's `seq` and `data`
        is an `OcaEvent`. A comment every 15 seconds keeps it open. It closes on a rematch, on deletion, or ten
        minutes after the finish. Use `EventSource` or `curl -N`: Swagger UI waits for the end.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/LastEventId'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/Stream'}
        '204':
          description: The stream is over and the client has all of it.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/move:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: move
      tags: [Oca]
      summary: Throw and move
      description: >-
        Throws the dice and moves the piece. Without `dice` the service throws; without `player`, `turn.player` moves.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OcaMove'}
            examples:
              plain:
                summary: The service throws for the player in turn
                value: {}
              supplied:
                summary: Real dice
                value: {player: Sara, dice: [4, 2]}
      responses:
        '200': {$ref: '#/components/responses/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/commands:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: runCommands
      tags: [Oca]
      summary: Run text commands
      description: >-
        A command a line: `add player Sara`, `move Sara`, `move Sara 4, 2` or `help`, or in Spanish `agregar jugador`,
        `mover` and `ayuda`; at most 2,000. The script may also come as one JSON string. A line that is no command, has
        impossible dice, or is not the caller's to give fails the whole script before any line runs. So does one with a
        further command after a typed `\n` or `;`. Whatever else is refused is that line's reply, and earlier lines
        stand. A player's name is the longest seated name that the text begins with, and the rest is dice. `add player
        Sara, Juan` seats one player. In a game with seats `add player` is refused, since its reply could not carry the
        token.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          text/plain:
            schema: {type: string}
            examples:
              script:
                summary: Join and move
                value: |
                  add player Ana
                  move Ana 2, 3
                  move Ana
      responses:
        '200':
          description: The replies as text, by default; with JSON, the game and its `replies`.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            text/plain:
              schema: {type: string}
              example: |
                players: Ana
                Ana rolls 2, 3. Ana moves from Start to 5
            application/json:
              schema: {$ref: '#/components/schemas/OcaGame'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/VersionMismatch'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/{id}/odds:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getOcaOdds
      tags: [Oca]
      summary: Chances of winning
      description: >-
        From the present position, play going round in order. Exact for one or two players and wherever pieces never
        affect each other, within a bound on the work; otherwise simulated. Play that never ends is a draw. Two players
        are solved over at most 396,900 states, which is enough for any board of 63 squares. A simulation stops at
        100,000 games or 5,000,000 events, and a position always gets the same answer.
      security: [{}, {apiKey: []}]
      parameters:
        - name: version
          in: query
          description: Gives the chances as they stood after the move that this event is part of.
          schema: {type: integer, minimum: 1}
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The chances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OcaOdds'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /oca/simulations:
    post:
      operationId: simulateOca
      tags: [Oca]
      summary: Simulate games
      description: >-
        Plays many games on a board and stores none. At most 1,000,000 player-games and 100,000,000 throws. A run is
        refused as soon as its first games show that it would pass that many throws.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OcaSimulation'}
            examples:
              classic:
                summary: Three players on the classic board
                value: {rules: {preset: classic}, playerCount: 3, games: 10000, seed: demo}
      responses:
        '200':
          description: The results.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OcaSimulationResults'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /dice/{face}.svg:
    get:
      operationId: getDieFace
      tags: [Dice]
      summary: Draw a die
      description: One of the six faces, as an image.
      security: [{}, {apiKey: []}]
      parameters:
        - name: face
          in: path
          required: true
          description: The number of pips.
          schema: {type: integer, minimum: 1, maximum: 6}
          example: 5
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The face.
          content:
            image/svg+xml:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /qr-codes:
    post:
      operationId: drawQrCode
      tags: [Dice]
      summary: Draw a QR code
      description: For an invitation's link, or any short text. Nothing is stored.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/QrText'}
            examples:
              link: {summary: A link, value: {text: 'https://games.example/#/oca/new/online'}}
      responses:
        '200':
          description: The code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/QrCode'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clock:
    get:
      operationId: getClock
      tags: [Clock]
      summary: Read the clock
      description: >-
        The time by which deadlines pass, so that a client can correct its own clock. Every answer has it to the second
        in its `Date` header.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The time.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ServiceTime'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs:
    post:
      operationId: foundClub
      tags: [Clubs]
      summary: Found a club
      description: >-
        The founder is its first organiser. The answer's `member` carries their `token`, once.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClubSetup'}
            examples:
              family:
                summary: A family
                value: {name: Los Pérez, organiser: Sara}
              league:
                summary: A closed league with its own rules
                value: {name: League, organiser: Sara, join: organiser, rules: {generala: {preset: traditional}}}
      responses:
        '201':
          description: The new club.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: getClub
      tags: [Clubs]
      summary: Read a club
      description: >-
        Its id lets anyone read it, and all that is under it. Where `read` is `members`, that takes a member's token,
        and without one the answer has only `id` and `name`.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The club.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeClub
      tags: [Clubs]
      summary: Change a club
      description: >-
        An organiser changes its name, who may join or read, or its rules. New `rules` are laid over those that it has,
        or with a `preset` replace them, each game by itself. They hold for games that are made from then on. A
        tournament keeps those of its first round, and a rematch under earlier rules is not rated.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClubChange'}
            examples:
              closed:
                summary: Only organisers add members
                value: {join: organiser}
              private:
                summary: Only members read it
                value: {join: organiser, read: members}
              season:
                summary: Other rules for a new season
                value: {rules: {generala: {preset: traditional}}}
              renamed:
                summary: Another name
                value: {name: Los Pérez y amigos}
      responses:
        '200':
          description: The club.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Club'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteClub
      tags: [Clubs]
      summary: Delete a club
      description: >-
        An organiser deletes it with all its games. It and its tokens end at once; of many games, the last go soon
        after.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The club is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/members:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: joinClub
      tags: [Clubs]
      summary: Join a club
      description: >-
        Needs no token, unless the club's `join` is `organiser`. The answer carries the new member's `token`, once.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMember'}
            examples:
              person:
                summary: A person
                value: {name: Ana}
      responses:
        '201':
          description: The new member.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listMembers
      tags: [Clubs]
      summary: List the members
      description: >-
        In the order in which they joined. `text/csv` gives them all, unless `limit` is set, in a file that serves as a
        roster.
      parameters:
        - $ref: '#/components/parameters/Separator'
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of members.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MemberList'}
            text/plain:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/roster:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: addRoster
      tags: [Clubs]
      summary: Add many members
      description: >-
        An organiser lists up to 1,000, and gets a code for each who is not a member yet. A fault adds nobody. In CSV
        the names are under a heading such as `name`, `alumno/a` or `apellido y nombre`, and columns of surnames are
        joined to them. `text/csv; header=absent` says that the file is one column with no heading. A name that comes
        twice, and a row that is no person, get 400 with their line. Such a row is a total, a number, a signature or a
        title; a name that only looks like one can be sent as JSON. A file is also refused if it has two possible
        headings, or surnames that may be someone else's: name the right one in `column`. A first line such as `sep=;`
        names the separator, and a heading that comes again is skipped with its titles.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
        - name: column
          in: query
          description: The heading of the one column that has the names, in a CSV file.
          schema: {type: string}
        - name: dryRun
          in: query
          description: Answers with the same names and no ids or codes, and stores nothing.
          schema: {type: boolean, default: false}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RosterNames'}
            examples:
              class:
                summary: A class
                value: {names: [Lucía, Mateo, Inés]}
          text/csv:
            schema: {type: string}
      responses:
        '200':
          description: The new members, each with a code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Roster'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/me:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: getOwnMember
      tags: [Clubs]
      summary: Ask who I am
      description: >-
        The member whose token this is.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/members/{member}:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Member'
    get:
      operationId: getMember
      tags: [Clubs]
      summary: Read a member
      description: >-
        One member, by id or by name.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeMember
      tags: [Clubs]
      summary: Rename or promote a member
      description: >-
        The member or an organiser changes `name`: standings, lists and the club's log follow, and games keep the name
        that they have. Only an organiser changes `organiser`, `externalId`, or the name of a member who has one. The
        last organiser cannot step down.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MemberChange'}
            examples:
              renamed:
                summary: Another name
                value: {name: Juanito}
              promoted:
                summary: A second organiser
                value: {organiser: true}
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: eraseMember
      tags: [Clubs]
      summary: Erase a member
      description: >-
        By the member or an organiser. Their tokens end and their games are resigned at once. Within a minute their name
        is a neutral one in every game and event, and each such game gains an `anonymised` event. Others' results stand.
        The last organiser cannot leave. A review or a read of a past state that meets this very change gets 503, and
        can be repeated.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The member is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/cookies:
    post:
      operationId: signInByCookies
      tags: [Clubs]
      summary: Sign a browser in again
      description: >-
        Gives the token behind each of the request's sign-in cookies, for up to 50 clubs, and leaves out those that have
        ended. It changes nothing. No other route reads a cookie, and a page from another origin gets 403.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The clubs and their members.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Memberships'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/WrongApiKey'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /clubs/cookies/{club}:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: setCookie
      tags: [Clubs]
      summary: Keep a browser signed in
      description: >-
        Sets a cookie from which `POST /clubs/cookies` gives the caller's token back, for 400 days or until that token
        ends. It is for pages on the service's own origin, and others get 403.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The cookie is set.
          headers:
            Set-Cookie:
              description: '`HttpOnly`, `SameSite=Strict`, and `Secure` for a page that came over HTTPS.'
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /clubs/{club}/members/{member}/codes:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Member'
    post:
      operationId: issueCode
      tags: [Clubs]
      summary: Get a code for a new phone
      description: >-
        By the member or an organiser. The code works once within 7 days, while whoever asked for it still may. A member
        has at most 20 besides a recovery code, and the oldest gives way.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CodeRequest'}
            examples:
              another:
                summary: One more phone
                value: {}
              lost:
                summary: A lost phone
                value: {revoke: true}
              recovery:
                summary: One to keep
                value: {recovery: true}
      responses:
        '200':
          description: The code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Code'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/members/{member}/results:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Member'
    get:
      operationId: listResults
      tags: [Clubs]
      summary: Read a member's results
      description: >-
        Their finished, rated games, newest first, with those that retention has deleted and those that were recorded.
      parameters:
        - $ref: '#/components/parameters/GameKind'
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of results.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ResultList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tokens:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: redeemCode
      tags: [Clubs]
      summary: Sign in
      description: >-
        Gives a member with a new `token`. Anyone may send a `code`, and a wrong, used or expired one gets 401. A front
        end sends an organiser's token and its own `externalId` for the user, and the first such call makes the member.
        A member has at most 20 tokens, and the oldest gives way.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Redemption'}
            examples:
              typed:
                summary: As it was read out
                value: {code: 7K3M-Q9XD-2B4T-W8FH}
              user:
                summary: A front end's own user
                value: {externalId: user-1047, name: Juan Pérez}
      responses:
        '200':
          description: The member, with a new token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: signOut
      tags: [Clubs]
      summary: Sign out
      description: >-
        Ends the caller's own token. The member stays, and so do their other tokens.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The token has ended.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/games:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: listClubGames
      tags: [Clubs]
      summary: List a club's games
      description: >-
        Newest first, with members under their present names. It follows a change within two seconds.
      parameters:
        - $ref: '#/components/parameters/AnyGame'
        - name: status
          in: query
          description: Only games that stand there.
          schema: {$ref: '#/components/schemas/GameStatus'}
        - name: player
          in: query
          description: A member, by id or name, who is seated or invited.
          schema: {type: string}
        - name: toPlay
          in: query
          description: The member whose turn it is, by id or name.
          schema: {type: string}
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubGameList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/seek:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: seekGame
      tags: [Clubs]
      summary: Seek a game
      description: >-
        Seats the member at the oldest table that was sought alike, or opens one. It has the club's present rules, and
        starts when it is full. A member who already waits gets the same table, and leaves it by resigning.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Seek'}
            examples:
              two:
                summary: Generala for two
                value: {game: generala}
              oca:
                summary: Oca for four with a clock
                value: {game: oca, playerCount: 4, turnSeconds: 60}
      responses:
        '200':
          description: The game.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SoughtGame'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/standings:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: getStandings
      tags: [Clubs]
      summary: Read the standings
      description: >-
        Over finished, rated games and recorded ones. Equal values share a rank and are listed by `mean`, and a member
        with no value is left out. `text/csv` gives them all, unless `limit` is set, in UTF-8 with a byte-order mark; a
        name that a spreadsheet would take for a formula has an apostrophe before it.
      parameters:
        - $ref: '#/components/parameters/GameKind'
        - name: by
          in: query
          description: What to rank by. Oca has only `wins` and `winRate`.
          schema: {type: string, enum: [wins, winRate, mean, best, skill], default: wins}
        - $ref: '#/components/parameters/From'
        - $ref: '#/components/parameters/To'
        - $ref: '#/components/parameters/TimeZone'
        - name: minGames
          in: query
          description: Ranks only those who have `played` so many.
          schema: {type: integer, minimum: 0, maximum: 1000000}
        - name: member
          in: query
          description: Gives only this member's row, with the rank that it has among all. By id or name.
          schema: {type: string}
        - $ref: '#/components/parameters/Separator'
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of standings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standings'}
            text/plain:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/results:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: recordResults
      tags: [Clubs]
      summary: Record games played elsewhere
      description: >-
        An organiser records up to 5,000, in up to 2 MiB. A fault stores nothing, and in a file is told by its line. It
        takes what `GET` gives, as JSON or CSV, and a family's sheet: a `date` or `fecha` column, and a column of totals
        for each member. A result whose `id` the club has is skipped, or gives `result-differs`. Those with no id are
        counted: three equal ones sent where the club has two add one. In a sheet, each season may have its own heading,
        0 is a total, and a day may have a time. A row of sums, a column that is no member's, and totals with no day are
        refused. Totals need not fit the club's present rules. A file may instead have a row for each player, with at
        least the columns `id`, `date` and `name`; the rows of one game share its `id`.
      x-max-bytes: 2097152
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/TimeZone'
        - name: dates
          in: query
          description: Whether the day or the month comes first in 5/3/2024. It is needed if no row of a sheet tells.
          schema: {type: string, enum: [dmy, mdy]}
        - name: dryRun
          in: query
          description: Answers the same, and stores nothing.
          schema: {type: boolean, default: false}
        - name: sample
          in: query
          description: How many of the games to give back as they were read.
          schema: {type: integer, minimum: 0, maximum: 100, default: 0}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewResults'}
            examples:
              evening:
                summary: A game at the kitchen table
                value: {results: [{playedAt: '2024-03-05', players: [{name: Sara, total: 212}, {name: Juan, total: 187}]}]}
              oca:
                summary: Oca has only a winner
                value: {results: [{id: final-2025, game: oca, playedAt: '2025-12-24T21:30:00-03:00', players: [{name: Sara}, {name: Juan, won: true}]}]}
          text/csv:
            schema: {type: string}
      responses:
        '200':
          description: How many were added.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recording'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listClubResults
      tags: [Clubs]
      summary: List a club's results
      description: >-
        All that the standings count, newest first. `text/csv` gives them all, unless `limit` is set, with a row for each
        player. A download that fails halfway is cut off, so that it cannot be taken for a whole one.
      parameters:
        - $ref: '#/components/parameters/AnyGame'
        - name: player
          in: query
          description: Only the games of this member, by id or name.
          schema: {type: string}
        - $ref: '#/components/parameters/From'
        - $ref: '#/components/parameters/To'
        - $ref: '#/components/parameters/TimeZone'
        - $ref: '#/components/parameters/Separator'
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of results.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubResultList'}
            text/plain:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/results/{result}:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Result'
    delete:
      operationId: deleteResult
      tags: [Clubs]
      summary: Delete a recorded result
      description: >-
        For an organiser. That of a game that was played here gives `not-allowed` while the club has that game,
        and goes when the game is deleted.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The result is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/trials:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: getTrialRanking
      tags: [Trials]
      summary: Rank a club's trials
      description: >-
        By the `skill` of each member's latest finished trial under the club's present rules. `text/csv` has no pages: it
        gives every member, and those with no such trial come last, with only their `attempts`.
      parameters:
        - $ref: '#/components/parameters/Separator'
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of the ranking.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrialRanking'}
            text/plain:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/recount:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: recountStandings
      tags: [Clubs]
      summary: Rebuild the standings
      description: >-
        An organiser has the standings counted again from the kept results, which is needed only after those were
        changed in the database.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The standings are rebuilt.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/events:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: getClubEvents
      tags: [Clubs]
      summary: Read a club's log
      description: >-
        What has happened in the club and its games, oldest first, with members under their present names. Lists and
        standings have followed a change by the time that its event can be read. Where the operator has set retention,
        it begins with the oldest event that is still kept.
      parameters:
        - $ref: '#/components/parameters/ClubAfter'
        - $ref: '#/components/parameters/EventLimit'
        - $ref: '#/components/parameters/Concerning'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClubEvents'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/stream:
    parameters:
      - $ref: '#/components/parameters/Club'
    get:
      operationId: streamClub
      tags: [Clubs]
      summary: Watch a club live
      description: >-
        The club's log as server-sent events, resumed as a game's is: `data` is a `ClubEvent`. It closes when the club
        is deleted. Where `read` is `members` it needs a token, which a browser can send only by `fetch`, and closes
        when that token ends. It does so within about a second, and tells nothing that happened after the token ended.
      parameters:
        - $ref: '#/components/parameters/ClubAfter'
        - $ref: '#/components/parameters/ClubLastEventId'
        - $ref: '#/components/parameters/Concerning'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200': {$ref: '#/components/responses/Stream'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tournaments:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: createTournament
      tags: [Tournaments]
      summary: Create a tournament
      description: >-
        For an organiser. It waits for entries until `/next` starts its first round. Its games are rated, and have the
        rules that the club has then. A club with 500 that are not finished gives `club-full`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentSetup'}
            examples:
              night:
                summary: A club night with real dice
                value: {name: Friday night, players: [Sara, Juan], dicePolicy: any, finalists: 4}
              online:
                summary: Oca online, running by itself
                value: {name: Goose cup, game: oca, tableSize: 2, rounds: 5, autoNext: true, turnSeconds: 30}
      responses:
        '201':
          description: The new tournament.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listTournaments
      tags: [Tournaments]
      summary: List the tournaments
      description: >-
        Newest first, each without its `schedule` and `standings`.
      parameters:
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of tournaments.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tournaments/{tournament}:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Tournament'
    get:
      operationId: getTournament
      tags: [Tournaments]
      summary: Read a tournament
      description: >-
        With every round that has started, and the standings. It follows its games within two seconds. `text/csv` gives
        the standings, as for a club's.
      parameters:
        - $ref: '#/components/parameters/Separator'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: changeTournament
      tags: [Tournaments]
      summary: Change a tournament
      description: >-
        For an organiser, until it is finished. With `rounds` lowered to the present one, only its final is left, if it
        has one. Once the final has started, `rounds` and `finalists` stay.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentChange'}
            examples:
              longer:
                summary: Two more rounds, and a final
                value: {rounds: 5, finalists: 2}
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteTournament
      tags: [Tournaments]
      summary: Delete a tournament
      description: >-
        For an organiser. Its games stay, and can then be deleted as the club's others can.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The tournament is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tournaments/{tournament}/players:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Tournament'
    post:
      operationId: enterTournament
      tags: [Tournaments]
      summary: Enter a tournament
      description: >-
        A member enters, if its `entry` lets them, or an organiser enters another. Whoever comes late, or comes back after
        withdrawing, plays from the next round. Once it is finished, an organiser can still bring back one who withdrew
        from its last round.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Entrant'}
            examples:
              self:
                summary: The caller
                value: {}
              other:
                summary: An organiser enters a member
                value: {player: Juan}
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tournaments/{tournament}/withdraw:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Tournament'
    post:
      operationId: leaveTournament
      tags: [Tournaments]
      summary: Withdraw from a tournament
      description: >-
        A member leaves, or an organiser withdraws another. It resigns their table. They keep their score, rank below
        those who stay, and are not drawn again.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Entrant'}
            examples:
              self:
                summary: The caller
                value: {}
              other:
                summary: An organiser withdraws a member
                value: {player: Juan}
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/tournaments/{tournament}/next:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Tournament'
    post:
      operationId: startRound
      tags: [Tournaments]
      summary: Start the next round
      description: >-
        For an organiser. It draws the tables and starts their games. While a table plays it gives `round-not-finished`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The tournament, with the new round last in its `schedule`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/webhooks:
    parameters:
      - $ref: '#/components/parameters/Club'
    post:
      operationId: addWebhook
      tags: [Webhooks]
      summary: Add a webhook
      description: >-
        For an organiser, with a URL that the operator allows. Each later event of the club's log is posted to it as a
        `WebhookMessage`, signed as Standard Webhooks specifies, in order and at least once; a repeat has the same
        `webhook-id`. Anything but a 2xx within 15 seconds is tried again for three days: after a second at first and an
        hour at most, or later if the answer's `Retry-After` asks for that, up to a day. Each pause is up to a quarter
        shorter, at random. A 410 stops it at once. Messages are in this request's `lang`. The webhook ends when its
        creator is no longer an organiser, or the token that added it is revoked. At most 8 KiB of an answer is read.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookSetup'}
            examples:
              turns:
                summary: Turns and endings
                value: {url: 'https://bots.example.org/hooks/cubilete', types: [turnStarted, gameFinished]}
      callbacks:
        event:
          '{$request.body#/url}':
            post:
              operationId: receiveEvent
              summary: Receive an event
              security: []
              requestBody:
                required: true
                content:
                  application/json:
                    schema: {$ref: '#/components/schemas/WebhookMessage'}
              responses:
                2XX:
                  description: The event is delivered.
                4XX:
                  description: A 410 stops the webhook. After any other answer, the event is sent again.
      responses:
        '201':
          description: The new webhook, with its `secret`.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listWebhooks
      tags: [Webhooks]
      summary: List the webhooks
      description: >-
        For an organiser. A club has at most 10, so they come on one page.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The webhooks.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /clubs/{club}/webhooks/{webhook}:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Webhook'
    get:
      operationId: getWebhook
      tags: [Webhooks]
      summary: Read a webhook
      description: For an organiser.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: The webhook, without its `secret`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deleteWebhook
      tags: [Webhooks]
      summary: Delete a webhook
      description: >-
        For an organiser. Events from before may still be posted for a second.
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The webhook is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/games:
    get:
      operationId: listAllGames
      tags: [Operator]
      summary: List all games
      description: >-
        Newest first. A page may be short, even empty, while it has a `next`: each looks at 50,000 games at most, or
        2,000 on Citus.
      security:
        - operatorToken: []
      parameters:
        - name: game
          in: query
          description: '`generala` or `oca`. Both by default.'
          schema: {type: string}
        - name: status
          in: query
          description: Only games in this state.
          schema: {$ref: '#/components/schemas/GameStatus'}
        - name: idleFor
          in: query
          description: Only games that have not changed for this long, such as `90d`, `12h` or `PT30M`.
          schema: {type: string}
          example: 90d
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StoredGameList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/games/{id}:
    parameters:
      - $ref: '#/components/parameters/Id'
    delete:
      operationId: deleteAnyGame
      tags: [Operator]
      summary: Delete any game
      description: >-
        With its events. Its club's standings follow; a tournament keeps the result that it has, or goes on without one.
      security:
        - operatorToken: []
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The game is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/clubs:
    get:
      operationId: listAllClubs
      tags: [Operator]
      summary: List all clubs
      description: >-
        Newest first.
      security:
        - operatorToken: []
      parameters:
        - $ref: '#/components/parameters/PageSize'
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Lang'
      responses:
        '200':
          description: A page of clubs.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StoredClubList'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/clubs/{club}:
    parameters:
      - $ref: '#/components/parameters/Club'
    delete:
      operationId: deleteAnyClub
      tags: [Operator]
      summary: Delete any club
      description: >-
        With all its games.
      security:
        - operatorToken: []
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The club is gone.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/clubs/{club}/members/{member}:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Member'
    delete:
      operationId: eraseAnyMember
      tags: [Operator]
      summary: Erase any member
      description: >-
        As an organiser would. The last organiser needs a successor first, or the club's deletion.
      security:
        - operatorToken: []
      parameters:
        - $ref: '#/components/parameters/Lang'
      responses:
        '204':
          description: The member is erased.
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
  /admin/clubs/{club}/members/{member}/codes:
    parameters:
      - $ref: '#/components/parameters/Club'
      - $ref: '#/components/parameters/Member'
    post:
      operationId: issueAnyCode
      tags: [Operator]
      summary: Issue a code for any member
      description: >-
        Lets an organiser who has lost every token back in. The club's log shows it as `codeIssued`.
      security:
        - operatorToken: []
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Lang'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CodeRequest'}
            examples:
              lost:
                summary: End the lost tokens too
                value: {revoke: true}
      responses:
        '200':
          description: The code.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Code'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/TokenRequired'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/NoEtag'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/Unsupported'}
        '422': {$ref: '#/components/responses/KeyReused'}
        '429': {$ref: '#/components/responses/TooManyRequests'}
        '503': {$ref: '#/components/responses/Unavailable'}
components:
  securitySchemes:
    seatToken:
      type: http
      scheme: bearer
      description: >-
        In a game with seats, the token that came in `tokens` on creating or joining it. In a club and its games, the
        member's `token`.
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: >-
        A secret from the operator, for any route. It has its own rate limit, and may be needed to create a club or a
        game outside one. A wrong one gets 401 `api-key-required`. While the operator has set no key, the header is
        ignored.
    operatorToken:
      type: http
      scheme: bearer
      description: '`CUBILETE_ADMIN_TOKEN`. While that is unset, the routes under `/admin` give 404.'
  parameters:
    Id:
      name: id
      in: path
      required: true
      description: The game's `id`.
      schema: {type: string}
    Club:
      name: club
      in: path
      required: true
      description: The club's `id`.
      schema: {type: string}
    Member:
      name: member
      in: path
      required: true
      description: The member's `id`, or their name.
      schema: {type: string}
    Tournament:
      name: tournament
      in: path
      required: true
      description: The tournament's `id`.
      schema: {type: string}
    Trial:
      name: id
      in: path
      required: true
      description: The trial's `id`.
      schema: {type: string}
    Webhook:
      name: webhook
      in: path
      required: true
      description: The webhook's `id`.
      schema: {type: string}
    Separator:
      name: separator
      in: query
      description: For CSV. `semicolon` also writes decimal commas, as spreadsheets in much of the world expect.
      schema: {type: string, enum: [comma, semicolon], default: comma}
    Result:
      name: result
      in: path
      required: true
      description: The result's `id`.
      schema: {type: string}
    From:
      name: from
      in: query
      description: The first day that counts.
      schema: {type: string, format: date}
    To:
      name: to
      in: query
      description: The last day that counts.
      schema: {type: string, format: date}
    TimeZone:
      name: timeZone
      in: query
      description: Where days begin, by an IANA name such as `Europe/Madrid`. By default UTC.
      schema: {type: string}
    Concerning:
      name: member
      in: query
      description: >-
        Only the events that name this member, those of the games at which they sit or are invited, and those of the
        tournaments that they have entered. By id or name. Of a deleted game it keeps only the deletion and what names
        the member, and of a deleted tournament only what names the member.
      schema: {type: string}
    AnyGame:
      name: game
      in: query
      description: Only `generala`, or only `oca`.
      schema: {type: string}
    GameKind:
      name: game
      in: query
      description: '`generala`, the default, or `oca`.'
      schema: {type: string}
    Lang:
      name: lang
      in: query
      description: The language of sentences, `en` or `es`. Any other gets English, and Accept-Language is ignored.
      schema: {type: string}
    Version:
      name: version
      in: query
      description: >-
        Gives the game as it stood after this event, before any later undo; at most its present `version`. It has no
        `actions` and no deadline, and has the seed only if the game was finished then and is now.
      schema: {type: integer, minimum: 1}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a retry safe: for 24 hours a repeat gets the first 2xx answer and changes nothing, unless its token has
        ended or lost the role that it needed. On creating, joining and redeeming a code it is a secret of at least 16
        random characters. A new UUID for each request serves everywhere. The token is checked first, then the key, and
        then If-Match. A code, a seat or a role that the first request itself gave up does not count against its repeat.
      schema: {type: string, minLength: 1, maxLength: 255}
    IfMatch:
      name: If-Match
      in: header
      description: >-
        The `ETag` that the request was decided on, also as a proxy has altered it, such as W/"4" or "4-gzip". If the
        game has moved on, the answer is 412.
      schema: {type: string}
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` that the client has. If the game is still there, the answer is 304.
      schema: {type: string}
    After:
      name: after
      in: query
      description: The `seq` of the last event that the client has.
      schema: {type: integer, minimum: 0, default: 0}
    LastEventId:
      name: Last-Event-ID
      in: header
      description: As `after`, and wins over it. `EventSource` sends it when it reconnects.
      schema: {type: integer, minimum: 0}
    ClubAfter:
      name: after
      in: query
      description: The `seq` of the last event that the client has.
      schema: {type: integer, format: int64, minimum: 0, default: 0}
    ClubLastEventId:
      name: Last-Event-ID
      in: header
      description: As `after`, and wins over it. `EventSource` sends it when it reconnects.
      schema: {type: integer, format: int64, minimum: 0}
    EventLimit:
      name: limit
      in: query
      description: The most events to give.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 200}
    PageSize:
      name: limit
      in: query
      description: The most items to give.
      schema: {type: integer, minimum: 1, maximum: 100, default: 20}
    Cursor:
      name: cursor
      in: query
      description: The `next` of the page before.
      schema: {type: string}
  headers:
    ETag:
      description: The game's `version`, in double quotes.
      schema: {type: string}
    Location:
      description: The path of what was created.
      schema: {type: string}
    RetryAfter:
      description: Seconds to wait.
      schema: {type: integer}
  responses:
    GeneralaGame:
      description: The game. After a `POST` it has the `events` that the request caused, and their `message`.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/GeneralaGame'}
        text/plain:
          schema: {type: string}
    NewGeneralaGame:
      description: The new game, with the events that began it.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/GeneralaGame'}
        text/plain:
          schema: {type: string}
    OcaGame:
      description: The game. After a `POST` it has the `events` that the request caused, and their `message`.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/OcaGame'}
        text/plain:
          schema: {type: string}
    NewOcaGame:
      description: The new game, with the events that began it.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/OcaGame'}
        text/plain:
          schema: {type: string}
    Seat:
      description: The caller's seat.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Seat'}
        text/plain:
          schema: {type: string}
    Stream:
      description: >-
        The events, as they happen. A client whose events are not the log's, as after a failover to a database that
        lagged, gets one event named `reset`, with `id` 0, and then the log from its start.
      content:
        text/event-stream:
          schema: {type: string}
          example: |
            id: 2
            data: {"seq":2,"type":"joined","at":"2026-01-01T12:00:00Z","message":"Sara joins","player":"Sara"}
    Invalid:
      description: '`invalid-request`: its errors name each field, parameter or header that is wrong.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TokenRequired:
      description: >-
        `token-required`: a token or a code is missing or unknown. `api-key-required`: the API key is wrong, or creating
        needs one here.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Forbidden:
      description: '`not-allowed`: not the caller''s to do. `dice-not-allowed`: only the service throws here.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: >-
        `game-not-found`, `club-not-found`, `member-not-found`, `tournament-not-found`, `trial-not-found`,
        `result-not-found`, or `not-found` for anything else.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Refused:
      description: |
        The state of the game, the club or the tournament forbids it.

        - `player-exists`: the name is taken, or has entered the tournament. `unknown-player`: nobody of that name
          plays.
        - `game-full`: the game, or the tournament, has all the players that it takes.
        - `not-enough-players`: nobody is seated, or a tournament has fewer than two.
        - `game-not-started`, `game-started`, `game-not-finished`, `game-finished`: the game's status is wrong for this.
        - `not-your-turn`: another player is in turn.
        - `roll-first`: there are no dice yet. `no-rolls-left`: the turn's throws are used.
        - `dice-not-on-table`: a held face is not showing.
        - `box-closed`: the box is written. `box-not-allowed`: it is not on the card, may not be crossed out yet, or has
          nothing to correct.
        - `nothing-to-undo`: no move stands, or the game is closed for good.
        - `member-exists`: the name is taken in the club. `last-organiser`: the club would be left with none.
        - `club-full`: it has 100,000 members, 10 webhooks or 500 unfinished tournaments.
        - `too-many-invitations`: a guest has yet to answer ten of the caller's.
        - `result-differs`: the club has another result under that id.
        - `round-not-finished`: a table still plays. `tournament-finished`: the tournament is over.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    VersionMismatch:
      description: '`version-mismatch`: the game has moved on from `If-Match`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NoEtag:
      description: '`version-mismatch`: the route has no `ETag`, so no `If-Match` but `*` can hold.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: '`too-large`: a body has at most 256 KiB, or 2 MiB of results, and a script 2,000 commands.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unsupported:
      description: '`unsupported-media-type`: the body is compressed, or its charset is unknown.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    WrongApiKey:
      description: '`api-key-required`: the API key is wrong.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    KeyReused:
      description: '`idempotency-key-reused`: the key came before with another request.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooManyRequests:
      description: '`too-many-requests`: the caller is past its rate of requests, data or public games, or its share.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: '`unavailable`: the service is full, the body came too slowly, or the database is away.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    BotLevel:
      description: How well a computer player plays. In Oca every level plays alike.
      type: string
      enum: [easy, medium, optimal, champion]
    GameStatus:
      description: Where a game stands.
      type: string
      enum: [waiting, playing, finished]
    PlayOrder:
      description: How the order of play is settled. By default it is drawn in Generala, and as listed in Oca.
      type: string
      enum: [drawn, asListed]
    Access:
      description: Open, the default, lets whoever has the id play for anyone. Seats give each person a token.
      type: string
      enum: [open, seats]
    DicePolicy:
      description: Whether a request may supply its dice. By default any may in an open game, and none with seats.
      type: string
      enum: [any, server]
    GeneralaBox:
      description: A line of the card. Requests may also give its Spanish name or its face.
      type: string
      enum: [ones, twos, threes, fours, fives, sixes, doble, escalera, full, poker, generala, generalaDoble]
    Fairness:
      description: What anyone needs to check the dice.
      type: object
      required: [commitment]
      properties:
        commitment: {type: string, description: 'The SHA-256 of the seed, in hex.'}
        seed:
          description: >-
            The seed in hex, once the game is finished. Text that was given as the seed at creation becomes the SHA-256
            of its UTF-8.
          type: string
    Problem:
      description: A refusal, as RFC 9457 has it.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: A URN that ends in the code.}
        title: {type: string, description: 'The code, in words.'}
        status: {type: integer, description: The HTTP status.}
        code:
          description: >-
            Stable; switch on this. Each refusal lists its codes, and any path may also give `method-not-allowed` (405)
            or `internal-error` (500). Later versions may add values.
          type: string
        detail: {type: string, description: 'What is wrong, and what to do.'}
        params:
          description: The values that `detail` names, such as `player`, for a client that words it itself.
          type: object
          additionalProperties: true
        errors:
          description: For `invalid-request`, each field that is wrong.
          type: array
          items: {$ref: '#/components/schemas/Fault'}
    Fault:
      description: |
        What is wrong with one field. Each `reason` has its own `params`, where they apply:

        - `missing`: the field is needed. `repeated`: it comes twice, or has an item twice.
        - `unknown-field`: the route has no such field or query parameter. `names` lists those that it has.
        - `malformed`: JSON, an encoding, a cursor, a command or a line of a sheet cannot be read. `line`, `column`.
        - `wrong-type`: `expected`, `value`.
        - `out-of-range`: it is no whole number within its bounds. `min`, `max`, `value`.
        - `wrong-length`, `wrong-count`: it has too few or too many characters, or items. `min`, `max`, `size`.
        - `not-one-of`: `choices`, `value`.
        - `bad-characters`: it has control characters, nothing visible, or a character that the database cannot store.
        - `conflict`: it contradicts the turn so far, or the field that `other` names.
        - `impossible`: it describes what the rules cannot give.
      type: object
      required: [field, message]
      properties:
        field: {type: string, description: 'Its path, such as `rules.squares[2].to`.'}
        message: {type: string, description: Follows the path in a sentence.}
        reason:
          description: >-
            `missing`, `unknown-field`, `repeated`, `malformed`, `wrong-type`, `wrong-length`,
            `wrong-count`, `out-of-range`, `not-one-of`, `bad-characters`, `conflict` or `impossible`. Later versions
            may add values.
          type: string
        params:
          description: Its values, such as `min`, `max`, `value` and `choices`.
          type: object
          additionalProperties: true
    QrText:
      description: What a QR code is to say.
      type: object
      required: [text]
      properties:
        text: {type: string, minLength: 1, maxLength: 500, description: Any text.}
    QrCode:
      description: A QR code, to be drawn dark on light.
      type: object
      required: [size, path]
      properties:
        size: {type: integer, description: 'Its side in modules, with the quiet margin.'}
        path: {type: string, description: 'The dark modules, as the data of an SVG path.'}
    ServiceTime:
      description: The service's clock.
      type: object
      required: [now]
      properties:
        now: {type: string, format: date-time, description: To the millisecond.}
    Seat:
      description: Who a token's holder is at one table.
      type: object
      required: [name, host, toPlay]
      properties:
        name: {type: string, description: The player.}
        host: {type: boolean, description: Whether they are the host.}
        toPlay: {type: boolean, description: Whether it is their turn.}
        club: {type: string, description: 'In a club''s game, the club''s `id`. Any member gets an answer there.'}
        member: {type: string, description: 'In a club''s game, their `id`.'}
        organiser: {type: boolean, description: 'In a club''s game, whether they are an organiser.'}
        seated: {type: boolean, description: 'In a club''s game, whether they have a seat or one is kept for them.'}
    NextTurn:
      description: On the last event of each request, while the game is playing. Events stored by 1.0.0 lack it.
      type: object
      required: [player]
      properties:
        player: {type: string, description: Whose turn it then is.}
        deadline: {type: string, format: date-time, description: 'When it times out, in a game with a clock.'}
    Rematch:
      description: How the next game begins.
      type: object
      properties:
        lobby:
          description: >-
            Only with seats. The new game waits, with the asker as host and the computer players, and keeps the other
            people's seats. It starts when all have answered and another has accepted, or when the host starts it. It is
            never public, and those who had not come when the host started it have no seat.
          type: boolean
    Resignation:
      description: Who resigns.
      type: object
      properties:
        player:
          description: By default the token's holder, or else the player in turn.
          type: string
          minLength: 1
          maxLength: 40
    GeneralaSetup:
      description: A game to create. A field that contradicts an implied value is refused.
      type: object
      properties:
        players:
          description: >-
            Names, of which no two may look alike. With seats the first is the host, so one is needed even with `lobby`.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        bots:
          description: Computer players, seated after `players`.
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/BotLevel'}
        botNames:
          description: Names for `bots`, in order. Those without one are named by their level.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        lobby: {type: boolean, description: 'Wait for `/players` and `/start`.'}
        autoStart: {type: boolean, description: 'Start once there are `maxPlayers`. Implies `lobby`.'}
        advice:
          description: >-
            If false, a game of Generala gives no odds, advice or review until it is finished, and its text has no
            chances. A courtesy, since anyone may ask about a bare position. Oca has no choices, and ignores it.
          type: boolean
        maxPlayers: {type: integer, minimum: 1, maximum: 20, description: By default 20.}
        order: {$ref: '#/components/schemas/PlayOrder'}
        rules: {$ref: '#/components/schemas/GeneralaRules'}
        access: {$ref: '#/components/schemas/Access'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        seed:
          description: Any text. The same seed and requests give the same game. Only where dice may be supplied.
          type: string
        public:
          description: >-
            List the game while it waits. Implies `lobby`, seats, the service's dice and a clock of 120 seconds.
          type: boolean
        turnSeconds:
          description: >-
            A clock for each turn. When it runs out the service plays the turn, but the third timeout in a row resigns
            the player.
          type: integer
          minimum: 5
          maximum: 604800
        club:
          description: >-
            A club's `id`. The game has seats, in which members' own tokens work, and `players` are members, by id or
            name: by default the caller, and others only for an organiser. `rules` override the club's, or with a
            `preset` replace them.
          type: string
        invite:
          description: In a club, members for whom seats are kept. Nobody else joins, and it starts when all are taken.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        rated:
          description: >-
            In a club, false keeps the game out of the standings. It is rated by default if it has the club's rules,
            and the service throws or an organiser creates it; `advice` is then false by default.
          type: boolean
    GeneralaJoin:
      description: A person by name, or a computer player with or without one.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: It may not look like a seated one.}
        bot: {$ref: '#/components/schemas/BotLevel'}
    GeneralaGame:
      description: A game as it stands.
      type: object
      required:
        - id
        - game
        - version
        - createdAt
        - status
        - players
        - bots
        - actions
        - winners
        - fairness
        - lobby
        - maxPlayers
        - order
        - rules
        - access
        - dicePolicy
        - public
        - invited
        - autoStart
        - advice
        - round
      properties:
        id: {type: string, description: 'Unguessable. It lets anyone watch, and in an open game play.'}
        game: {type: string, description: The first segment of its routes.}
        version: {type: integer, description: 'The `seq` of its last event.'}
        createdAt: {type: string, format: date-time, description: When it was created.}
        status: {$ref: '#/components/schemas/GameStatus'}
        round: {type: integer, description: From 1.}
        players: {type: array, items: {$ref: '#/components/schemas/GeneralaPlayer'}, description: In order of play.}
        turn: {$ref: '#/components/schemas/GeneralaTurn'}
        actions:
          description: >-
            The routes that are legal now, by their last segment. It is the same for every caller. It may list the
            scoring route before the turn's first throw, since a whole turn with real dice can be written then.
          type: array
          items: {type: string}
        winners: {type: array, items: {type: string}, description: 'Names. Empty until the end, and after a draw.'}
        endReason:
          description: 'Once finished: `completed`, `servedGenerala`, `resignation`, `allTrapped` or `eventLimit`.'
          type: string
        rematchId: {type: string, description: 'The next game, once someone has asked for it; the latest, if they asked again.'}
        host: {type: string, description: 'With seats, who starts the game, adds computer players and deletes it.'}
        anyoneStartsAt:
          description: >-
            In a public game that waits with two people or more: from when any of them may start it. That is a minute
            after anyone came or left.
          type: string
          format: date-time
        declined: {type: boolean, description: 'True while it waits by invitation with at most one person left to play.'}
        fairness: {$ref: '#/components/schemas/Fairness'}
        bots:
          description: The levels of its computer players.
          type: array
          items: {$ref: '#/components/schemas/BotLevel'}
        invited: {type: array, items: {type: string}, description: Those for whom a seat is kept while it waits.}
        lobby: {type: boolean, description: 'Whether it waits for `/start`.'}
        autoStart: {type: boolean, description: Whether it starts once it is full.}
        advice: {type: boolean, description: Whether advice is given before the end.}
        maxPlayers: {type: integer, description: How many may join.}
        order: {$ref: '#/components/schemas/PlayOrder'}
        rules:
          description: In full.
          allOf: [{$ref: '#/components/schemas/GeneralaRules'}]
          required: [preset, boxes, rounds, points, servedBonus, servedPoints, escaleras, strictPatterns,
            servedOnAnyFullThrow, servedGeneralaWins, crossGeneralaDobleFirst, throws, fiveAlikeIsFull]
        access: {$ref: '#/components/schemas/Access'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        public: {type: boolean, description: Whether it is listed while it waits.}
        turnSeconds: {type: integer, description: 'The clock, if it has one.'}
        clubName: {type: string, description: 'In a club, its name when the game was created.'}
        tournament: {type: string, description: 'The `id` of the tournament of which it is a table.'}
        rated: {type: boolean, description: 'In a club, whether the game counts in the standings.'}
        events:
          description: After a `POST`, those that it caused.
          type: array
          items: {$ref: '#/components/schemas/GeneralaEvent'}
        message: {type: string, description: 'After a `POST`, its events in words, in one or more lines.'}
        tokens:
          description: With seats, the tokens of those whom this request seated, by name. Shown once.
          type: object
          additionalProperties: {type: string}
    GeneralaPlayer:
      description: Someone at the table.
      type: object
      required: [name, resigned, scores, open, total]
      properties:
        name: {type: string, description: As they gave it.}
        member: {type: string, description: 'In a club, a person''s `id`.'}
        bot: {$ref: '#/components/schemas/BotLevel'}
        resigned: {type: boolean, description: A player who has resigned cannot win.}
        timeouts:
          description: >-
            How many of their turns in a row the clock has ended, if any. Only a turn that they finish themselves breaks
            the run.
          type: integer
        place:
          description: >-
            Once there is a winner. Winners are first, then the rest by total or square, then those who resigned, the
            latest first. Equals share a place: 1, 1, 3.
          type: integer
        scores: {type: object, additionalProperties: {type: integer}, description: The points in each closed box.}
        open: {type: array, items: {$ref: '#/components/schemas/GeneralaBox'}, description: The empty boxes.}
        total: {type: integer, description: 'The sum of `scores`.'}
    GeneralaTurn:
      description: The turn under way. Present only while playing.
      type: object
      required: [player, dice, heldPositions, rollsLeft, served, options]
      properties:
        player: {type: string, description: Whose turn it is.}
        deadline: {type: string, format: date-time, description: 'When it times out, in a game with a clock.'}
        dice: {type: array, items: {type: integer}, description: As they fell. Empty before the first throw.}
        heldPositions: {type: array, items: {type: integer}, description: The dice that the last throw left alone.}
        rollsLeft: {type: integer, description: All of the turn's before the first throw.}
        served: {type: boolean, description: Whether a hand written now earns the bonus.}
        options:
          description: Every box that may be written now.
          type: array
          items: {$ref: '#/components/schemas/BoxOption'}
    GeneralaEvent:
      description: >-
        One entry of the log. Which fields it has depends on its type. After `anonymised`, earlier events call an erased
        member by this event's `player`, so read the log again.
      type: object
      required: [seq, type, at, message]
      properties:
        seq: {type: integer, description: 'From 1, with no gaps.'}
        type:
          description: >-
            `created`, `joined`, `invited`, `left`, `started`, `timedOut`, `resigned`, `undone`, `finished`,
            `rematched`, `anonymised`, `rolled`, `scored` or `corrected`. Later versions may add values.
          type: string
        at: {type: string, format: date-time, description: When it happened.}
        message: {type: string, description: The event in words.}
        next: {$ref: '#/components/schemas/NextTurn'}
        player: {type: string, description: Whom it is about.}
        by: {type: string, description: 'In a club, the organiser who acted for another, undid or corrected.'}
        bot: {$ref: '#/components/schemas/BotLevel'}
        order: {type: array, items: {type: string}, description: '`started`: the order of play.'}
        firstSeq: {type: integer, description: '`undone`: the first event that no longer counts.'}
        lastSeq: {type: integer, description: '`undone`: the last event that no longer counts.'}
        throwCount:
          description: '`undone`: how many throw numbers are used, those taken back included.'
          type: integer
        endReason: {type: string, description: '`finished`: as in the game.'}
        winners: {type: array, items: {type: string}, description: '`finished`, `corrected`: as in the game.'}
        rematchId: {type: string, description: '`rematched`: the next game.'}
        thrown: {type: array, items: {type: integer}, description: '`rolled`: the new dice only.'}
        throwNumber: {type: integer, description: '`rolled`: from 1; none is used twice.'}
        source: {type: string, description: '`rolled`: `server` or `supplied`.'}
        entropy: {type: string, description: '`rolled`: what the player added.'}
        dice:
          description: '`rolled`, `scored`: all five as they lie. Empty for a turn told by its points.'
          type: array
          items: {type: integer}
        heldPositions: {type: array, items: {type: integer}, description: '`rolled`: the dice that were not thrown.'}
        from: {$ref: '#/components/schemas/GeneralaBox'}
        box: {$ref: '#/components/schemas/GeneralaBox'}
        points: {type: integer, description: '`scored`, `corrected`: what the box holds.'}
        previousPoints: {type: integer, description: '`corrected`: what it held before, or what `from` did if the score has moved.'}
        totals: {type: object, additionalProperties: {type: integer}, description: '`corrected`: by name.'}
        places:
          description: '`corrected`: by name; empty until there is a winner.'
          type: object
          additionalProperties: {type: integer}
        reason: {type: string, description: '`resigned`: `player` or `timeout`. Events stored by 1.0.0 lack it.'}
        served: {type: boolean, description: '`scored`: whether the hand was served.'}
    GeneralaEvents:
      description: A page of the log.
      type: object
      required: [events, more]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/GeneralaEvent'}, description: Oldest first.}
        more: {type: boolean, description: Whether later events exist.}
    GeneralaList:
      description: A page of public games.
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/GeneralaGame'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    GeneralaPresets:
      description: The named rule sets.
      type: object
      required: [presets]
      properties:
        presets:
          description: Each has its name in `preset`.
          type: array
          items: {$ref: '#/components/schemas/GeneralaRules'}
    GeneralaRules:
      description: A preset, and whatever overrides it. Answers give every field.
      type: object
      properties:
        preset: {type: string, description: '`standard`, the default, or `traditional`. Later versions may add values.'}
        boxes:
          description: The boxes on the card. `generalaDoble` needs `generala`.
          type: array
          maxItems: 12
          items: {$ref: '#/components/schemas/GeneralaBox'}
        rounds:
          description: Up to the number of boxes. Left out, it shrinks to fit them.
          type: integer
          minimum: 1
          maximum: 12
        points:
          description: Points by named box, merged into the preset's.
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000}
        servedBonus: {type: integer, minimum: 0, maximum: 1000, description: Added to a served hand.}
        servedPoints:
          description: Points of a served hand by named box, in place of points plus bonus.
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 1000}
        escaleras:
          description: '`two` drops 3-4-5-6-1. `wildAce` lets each 1 stand for a 2 or a 6.'
          type: string
          enum: [two, three, wildAce]
        strictPatterns: {type: boolean, description: 'A full is no doble, and five alike is no poker.'}
        servedOnAnyFullThrow: {type: boolean, description: A second or third throw of all five dice is served too.}
        servedGeneralaWins:
          description: >-
            Five alike on a turn's first throw wins the game. No box is written. It also wins on the scorepad. Expected
            totals leave that win out, since no decision changes its chance.
          type: boolean
        crossGeneralaDobleFirst:
          description: '`generala` cannot be crossed out while `generalaDoble` is open.'
          type: boolean
        throws:
          description: Throws in a turn; by default 3. With one, every hand is served.
          type: integer
          minimum: 1
          maximum: 3
        fiveAlikeIsFull:
          description: >-
            Five alike also make a full, whatever `strictPatterns` says.
          type: boolean
    BoxOption:
      description: What a box would take now.
      type: object
      required: [box, points]
      properties:
        box: {$ref: '#/components/schemas/GeneralaBox'}
        points: {type: integer, description: 0 crosses it out.}
    GeneralaRoll:
      description: A throw.
      type: object
      properties:
        player:
          description: By default the token's holder, or else the player in turn.
          type: string
          minLength: 1
          maxLength: 40
        holdFaces:
          description: >-
            The dice to keep, by face. A face holds its leftmost dice.
          type: array
          maxItems: 4
          items: {type: integer, minimum: 1, maximum: 6}
        holdPositions:
          description: The dice to keep, by position.
          type: array
          maxItems: 4
          items: {type: integer, minimum: 0, maximum: 4}
        dice:
          description: Real dice, which fill the free positions from the left.
          type: array
          maxItems: 5
          items: {type: integer, minimum: 1, maximum: 6}
        entropy:
          description: Mixed into the service's throw, so that the service cannot have chosen it.
          type: string
          maxLength: 64
    GeneralaScore:
      description: A box to write.
      type: object
      required: [box]
      properties:
        player:
          description: By default the token's holder, or else the player in turn.
          type: string
          minLength: 1
          maxLength: 40
        box: {$ref: '#/components/schemas/GeneralaBox'}
        dice:
          description: The last hand of a whole turn played with real dice.
          type: array
          maxItems: 5
          items: {type: integer, minimum: 1, maximum: 6}
        served:
          description: >-
            With `dice`, whether that hand was served. Here that means the turn's first throw. Points that only a served
            hand gives imply it.
          type: boolean
        points:
          description: In place of `dice`, any value that the box can hold.
          type: integer
          minimum: 0
          maximum: 2000
    GeneralaCorrection:
      description: What a written box should hold. With `from`, that box is open again, and `box` must be an open one.
      type: object
      required: [box, points]
      properties:
        player: {type: string, minLength: 1, maxLength: 40, description: Whose box. A solitaire may leave it out.}
        from: {$ref: '#/components/schemas/GeneralaBox'}
        box: {$ref: '#/components/schemas/GeneralaBox'}
        points: {type: integer, minimum: 0, maximum: 2000, description: Any value that the box can hold.}
    GeneralaPosition:
      description: One player's card and dice.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/GeneralaRules'}
        scores:
          description: The points in each closed box.
          type: object
          additionalProperties: {type: integer, minimum: 0, maximum: 2000}
        dice:
          description: Five, or none before the first throw.
          type: array
          maxItems: 5
          items: {type: integer, minimum: 1, maximum: 6}
        rollsLeft:
          description: By default all of the turn's without dice, and one fewer with them, which makes them served.
          type: integer
          minimum: 0
          maximum: 3
    GeneralaOdds:
      description: The odds of a position.
      type: object
      required: [odds]
      properties:
        odds: {type: array, items: {$ref: '#/components/schemas/BoxOdds'}, description: One for each open box.}
        options:
          description: Every box that may be written now, as in a game's turn.
          type: array
          items: {$ref: '#/components/schemas/BoxOption'}
    BoxOdds:
      description: Playing for one box alone. A number box is made by one die of its face.
      type: object
      required: [box, probability, holdFaces, expectedPoints]
      properties:
        box: {$ref: '#/components/schemas/GeneralaBox'}
        probability: {type: number, format: double, description: 'Of making it this turn, from 0 to 1.'}
        holdFaces: {type: array, items: {type: integer}, description: What to hold for it. All five dice means stop.}
        expectedPoints:
          description: What the box takes on average when played for this way.
          type: number
          format: double
    Advice:
      description: The moves of a position.
      type: object
      required: [expectedTotal, moves]
      properties:
        expectedTotal: {type: number, format: double, description: The final total to expect from the best play.}
        moves: {type: array, items: {$ref: '#/components/schemas/Choice'}, description: Best first.}
    Choice:
      description: A move, and what it is worth.
      type: object
      required: [action, expectedTotal]
      properties:
        action: {type: string, description: 'The route that plays it: `roll` or `score`.'}
        holdFaces: {type: array, items: {type: integer}, description: 'For `roll`.'}
        box: {$ref: '#/components/schemas/GeneralaBox'}
        points: {type: integer, description: 'For `score`: what the box takes. 0 crosses it out.'}
        expectedTotal:
          description: The final total to expect, points already written included.
          type: number
          format: double
    Review:
      description: Luck and skill in a game.
      type: object
      required: [players]
      properties:
        players: {type: array, items: {$ref: '#/components/schemas/PlayerReview'}, description: In order of play.}
    PlayerReview:
      description: One player's game, in which total = par + luck + skill + unplayed.
      type: object
      required: [name, total, par, luck, skill, unplayed, turns, complete, course, decisions]
      properties:
        name: {type: string, description: The player.}
        total: {type: integer, description: The points written so far.}
        par: {type: number, format: double, description: The expected total at the start.}
        luck:
          description: What the throws gained or lost. A turn written whole counts as luck, and so does a correction.
          type: number
          format: double
        skill: {type: number, format: double, description: 'Minus the sum of the costs, the clock''s included.'}
        unplayed:
          description: Minus the points that the rounds not played could be expected to give.
          type: number
          format: double
        turns: {type: integer, description: 'Those that they played themselves, with the dice.'}
        complete: {type: boolean, description: Whether they played every round.}
        course:
          description: The total that they could expect after each of their events.
          type: array
          items: {$ref: '#/components/schemas/Prospect'}
        decisions:
          description: Each hold and each box chosen.
          type: array
          items: {$ref: '#/components/schemas/Decision'}
    Prospect:
      description: Where a player stood after one event.
      type: object
      required: [seq, expectedTotal]
      properties:
        seq: {type: integer, description: The event.}
        expectedTotal: {type: number, format: double, description: With the best play from there.}
    Decision:
      description: A move beside the best one.
      type: object
      required: [round, seq, played, best, cost]
      properties:
        round: {type: integer, description: From 1.}
        seq: {type: integer, description: The event that played it.}
        byClock: {type: boolean, description: 'True where the service decided, after a timeout. Otherwise left out.'}
        by: {type: string, description: 'The organiser, where one decided for the player.'}
        played: {$ref: '#/components/schemas/Choice'}
        best: {$ref: '#/components/schemas/Choice'}
        cost: {type: number, format: double, description: The expected points given up.}
    GeneralaSimulation:
      description: Games to simulate.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/GeneralaRules'}
        bots:
          description: The line-up. By default one `optimal`.
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/BotLevel'}
        games: {type: integer, minimum: 1, maximum: 1000000, description: 'By default 1,000.'}
        seed: {type: string, description: Any text. The same seed gives the same results.}
    GeneralaSimulationResults:
      description: How the line-up fared.
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: '#/components/schemas/BotResult'}, description: In the order asked.}
    BotResult:
      description: How one computer player fared.
      type: object
      required: [bot, meanScore, stdDev, winShare, winShareMargin, histogram]
      properties:
        bot: {$ref: '#/components/schemas/BotLevel'}
        meanScore: {type: number, format: double, description: 'The mean total of a full card, played out even after a served generala.'}
        stdDev: {type: number, format: double, description: Of the final total.}
        winShare: {type: number, format: double, description: From 0 to 1.}
        winShareMargin: {type: number, format: double, description: At 95%.}
        histogram:
          description: The number of games that ended on each total.
          type: object
          additionalProperties: {type: integer}
    TrialSetup:
      description: A trial to begin.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: What to call the program.}
        games: {type: integer, minimum: 1, maximum: 1000, description: 'By default 100. In a club it is 1,000.'}
        rules: {$ref: '#/components/schemas/GeneralaRules'}
        seed:
          description: >-
            Any text without control characters. Dice depend only on it, the game's number, the round and which throw of
            the turn it is, so all programs meet the same luck. Not in a club.
          type: string
          maxLength: 200
        club: {type: string, description: 'A club''s `id`. The trial then counts in its ranking.'}
        player: {type: string, description: 'In a club, the member whose trial it is, by name or id. Only an organiser may name another.'}
    TrialStep:
      description: The moves of one step.
      type: object
      required: [step, moves]
      properties:
        step: {type: integer, minimum: 0, description: 'The trial''s `step`, as it came with the positions.'}
        moves:
          description: One for each position, in order.
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/TrialMove'}
    TrialMove:
      description: A box to write the hand in, or else a throw. With neither field, all five dice are thrown.
      type: object
      properties:
        box: {$ref: '#/components/schemas/GeneralaBox'}
        holdFaces:
          description: The dice to keep. The others are thrown.
          type: array
          maxItems: 4
          items: {type: integer, minimum: 1, maximum: 6}
    Trial:
      description: Solitaires that one program plays side by side. A served generala ends none of them, whatever the rules.
      type: object
      required: [id, status, games, rules, step, positions]
      properties:
        id: {type: string, description: 'Outside a club, whoever has it can play or delete the trial.'}
        name: {type: string, description: As it was given.}
        player: {type: string, description: 'In a club, the member''s present name.'}
        member: {type: string, description: 'In a club, the member''s `id`.'}
        status: {type: string, enum: [playing, finished], description: It is finished once every game is.}
        games: {type: integer, description: How many there are.}
        rules: {$ref: '#/components/schemas/GeneralaRules'}
        seed: {type: string, description: 'One that the service chose comes at the end, and a club''s never. It gives the same dice again.'}
        step: {type: integer, description: How many steps have been played. There is at most one for each throw of a game.}
        positions:
          description: One for each unfinished game, by its number.
          type: array
          items: {$ref: '#/components/schemas/TrialPosition'}
        report: {$ref: '#/components/schemas/TrialReport'}
    TrialPosition:
      description: A decision to make. The service has made the turn's first throw. The fields are as in a game.
      type: object
      required: [game, scores, dice, rollsLeft, served, options]
      properties:
        game: {type: integer, description: 'Its number, from 0.'}
        scores: {type: object, additionalProperties: {type: integer}, description: The points in each closed box.}
        dice: {type: array, items: {type: integer}, description: As they lie.}
        rollsLeft: {type: integer, description: 'With none, the move must be a box.'}
        served: {type: boolean, description: Whether a hand written now earns the bonus.}
        options:
          description: Every box that may be written now.
          type: array
          items: {$ref: '#/components/schemas/BoxOption'}
    TrialReport:
      description: How well the program played. It comes with the end. A trial of one game has no margins.
      type: object
      required: [skill, mean, par, expectedMean, rivals, histogram, mistakes]
      properties:
        skill:
          description: Minus the mean cost of a game's decisions, as a review prices them. Best play has 0.
          type: number
          format: double
        skillMargin: {type: number, format: double, description: 'The 95% margin of `skill` and of `expectedMean`.'}
        mean: {type: number, format: double, description: 'Of the totals, luck included.'}
        meanMargin: {type: number, format: double, description: 'The 95% margin of `mean`.'}
        par: {type: number, format: double, description: Best play's expected total.}
        expectedMean: {type: number, format: double, description: '`par` plus `skill`: the program''s mean with the luck taken out.'}
        rivals:
          description: '`easy`, `medium` and `optimal`, on the same dice.'
          type: array
          items: {$ref: '#/components/schemas/TrialRival'}
        histogram:
          description: The number of games that ended on each total.
          type: object
          additionalProperties: {type: integer}
        mistakes:
          description: The ten costliest, dearest first. Of those with the same cost, open boxes and throws left, only one comes.
          type: array
          items: {$ref: '#/components/schemas/TrialMistake'}
    TrialRival:
      description: How a computer player fared.
      type: object
      required: [bot, mean, skill]
      properties:
        bot: {$ref: '#/components/schemas/BotLevel'}
        mean: {type: number, format: double, description: Of its totals.}
        skill: {type: number, format: double, description: As the program's.}
    TrialMistake:
      description: A move beside the best one.
      type: object
      required: [position, move, best, cost]
      properties:
        position: {$ref: '#/components/schemas/TrialPosition'}
        move: {$ref: '#/components/schemas/TrialMove'}
        best: {$ref: '#/components/schemas/TrialMove'}
        cost: {type: number, format: double, description: The expected points given up.}
    TrialRanking:
      description: A page of a club's ranking of trials.
      type: object
      required: [standings]
      properties:
        standings: {type: array, items: {$ref: '#/components/schemas/TrialStanding'}, description: The best first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    TrialStanding:
      description: One member's latest finished trial. It has no mean, which knowing the club's dice would raise.
      type: object
      required: [rank, member, name, trial, finishedAt, attempts, skill]
      properties:
        rank: {type: integer, description: 'Equals share one: 1, 1, 3.'}
        member: {type: string, description: 'Their `id`.'}
        name: {type: string, description: Their present name.}
        trial: {type: string, description: 'The trial''s `id`.'}
        finishedAt: {type: string, format: date-time, description: When its last step was played.}
        attempts: {type: integer, description: 'All the trials that were begun for them, those unfinished or deleted too.'}
        skill: {type: number, format: double, description: As in the trial's report.}
        skillMargin: {type: number, format: double, description: 'The 95% margin of `skill`.'}
    OcaSetup:
      description: A game to create. A field that contradicts an implied value is refused.
      type: object
      properties:
        players:
          description: >-
            Names, of which no two may look alike. With seats the first is the host, so one is needed even with `lobby`.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        bots:
          description: Computer players, seated after `players`.
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/BotLevel'}
        botNames:
          description: Names for `bots`, in order. Those without one are named by their level.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        lobby: {type: boolean, description: 'Wait for `/players` and `/start`.'}
        autoStart: {type: boolean, description: 'Start once there are `maxPlayers`. Implies `lobby`.'}
        advice:
          description: >-
            If false, a game of Generala gives no odds, advice or review until it is finished, and its text has no
            chances. A courtesy, since anyone may ask about a bare position. Oca has no choices, and ignores it.
          type: boolean
        maxPlayers: {type: integer, minimum: 1, maximum: 20, description: By default 20.}
        order: {$ref: '#/components/schemas/PlayOrder'}
        rules: {$ref: '#/components/schemas/OcaRules'}
        access: {$ref: '#/components/schemas/Access'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        seed:
          description: Any text. The same seed and requests give the same game. Only where dice may be supplied.
          type: string
        public:
          description: >-
            List the game while it waits. Implies `lobby`, seats, the service's dice and a clock of 120 seconds.
          type: boolean
        turnSeconds:
          description: >-
            A clock for each turn. When it runs out the service plays the turn, but the third timeout in a row resigns
            the player.
          type: integer
          minimum: 5
          maximum: 604800
        club:
          description: >-
            A club's `id`. The game has seats, in which members' own tokens work, and `players` are members, by id or
            name: by default the caller, and others only for an organiser. `rules` override the club's, or with a
            `preset` replace them.
          type: string
        invite:
          description: In a club, members for whom seats are kept. Nobody else joins, and it starts when all are taken.
          type: array
          maxItems: 20
          items: {type: string, minLength: 1, maxLength: 40}
        rated:
          description: >-
            In a club, false keeps the game out of the standings. It is rated by default if it has the club's rules,
            and the service throws or an organiser creates it; `advice` is then false by default.
          type: boolean
    OcaJoin:
      description: A person by name, or a computer player with or without one.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: It may not look like a seated one.}
        bot: {$ref: '#/components/schemas/BotLevel'}
        position:
          description: Where the piece begins, before the last square. Only where dice may be supplied.
          type: integer
          minimum: 0
          maximum: 119
    OcaGame:
      description: A game as it stands.
      type: object
      required:
        - id
        - game
        - version
        - createdAt
        - status
        - players
        - bots
        - actions
        - winners
        - fairness
        - lobby
        - maxPlayers
        - order
        - rules
        - access
        - dicePolicy
        - public
        - invited
        - autoStart
        - advice
      properties:
        id: {type: string, description: 'Unguessable. It lets anyone watch, and in an open game play.'}
        game: {type: string, description: The first segment of its routes.}
        version: {type: integer, description: 'The `seq` of its last event.'}
        createdAt: {type: string, format: date-time, description: When it was created.}
        status: {$ref: '#/components/schemas/GameStatus'}
        players: {type: array, items: {$ref: '#/components/schemas/OcaPlayer'}, description: In order of play.}
        turn: {$ref: '#/components/schemas/OcaTurn'}
        actions:
          description: >-
            The routes that are legal now, by their last segment. It is the same for every caller.
          type: array
          items: {type: string}
        winners: {type: array, items: {type: string}, description: 'Names. Empty until the end, and after a draw.'}
        endReason:
          description: 'Once finished: `completed`, `servedGenerala`, `resignation`, `allTrapped` or `eventLimit`.'
          type: string
        rematchId: {type: string, description: 'The next game, once someone has asked for it; the latest, if they asked again.'}
        host: {type: string, description: 'With seats, who starts the game, adds computer players and deletes it.'}
        anyoneStartsAt:
          description: >-
            In a public game that waits with two people or more: from when any of them may start it. That is a minute
            after anyone came or left.
          type: string
          format: date-time
        declined: {type: boolean, description: 'True while it waits by invitation with at most one person left to play.'}
        fairness: {$ref: '#/components/schemas/Fairness'}
        bots:
          description: The levels of its computer players.
          type: array
          items: {$ref: '#/components/schemas/BotLevel'}
        invited: {type: array, items: {type: string}, description: Those for whom a seat is kept while it waits.}
        lobby: {type: boolean, description: 'Whether it waits for `/start`.'}
        autoStart: {type: boolean, description: Whether it starts once it is full.}
        advice: {type: boolean, description: Whether advice is given before the end.}
        maxPlayers: {type: integer, description: How many may join.}
        order: {$ref: '#/components/schemas/PlayOrder'}
        rules:
          description: In full.
          allOf: [{$ref: '#/components/schemas/OcaRules'}]
          required: [preset, diceCount, dieFaces, maxSuppliedDie, turnOrder, occupied, squares, openings, lastSquare,
            exactFinish]
        access: {$ref: '#/components/schemas/Access'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        public: {type: boolean, description: Whether it is listed while it waits.}
        turnSeconds: {type: integer, description: 'The clock, if it has one.'}
        clubName: {type: string, description: 'In a club, its name when the game was created.'}
        tournament: {type: string, description: 'The `id` of the tournament of which it is a table.'}
        rated: {type: boolean, description: 'In a club, whether the game counts in the standings.'}
        events:
          description: After a `POST`, those that it caused.
          type: array
          items: {$ref: '#/components/schemas/OcaEvent'}
        message: {type: string, description: 'After a `POST`, its events in words, in one or more lines.'}
        tokens:
          description: With seats, the tokens of those whom this request seated, by name. Shown once.
          type: object
          additionalProperties: {type: string}
        replies:
          description: After `/commands`, one for each command.
          type: array
          items: {$ref: '#/components/schemas/CommandReply'}
    OcaPlayer:
      description: Someone at the table.
      type: object
      required: [name, resigned, position]
      properties:
        name: {type: string, description: As they gave it.}
        member: {type: string, description: 'In a club, a person''s `id`.'}
        bot: {$ref: '#/components/schemas/BotLevel'}
        resigned: {type: boolean, description: A player who has resigned cannot win.}
        timeouts:
          description: >-
            How many of their turns in a row the clock has ended, if any. Only a turn that they finish themselves breaks
            the run. Extra throws are part of one turn.
          type: integer
        place:
          description: >-
            Once there is a winner. Winners are first, then the rest by total or square, then those who resigned, the
            latest first. Equals share a place: 1, 1, 3.
          type: integer
        position: {type: integer, description: 'From 0, which is Start. After resigning, where it left the board.'}
        waiting: {$ref: '#/components/schemas/Waiting'}
    OcaTurn:
      description: The turn under way. Present only while playing.
      type: object
      required: [player]
      properties:
        player: {type: string, description: Whose turn it is.}
        deadline: {type: string, format: date-time, description: 'When it times out, in a game with a clock.'}
    OcaEvent:
      description: >-
        One entry of the log. Which fields it has depends on its type. After `anonymised`, earlier events call an erased
        member by this event's `player`, so read the log again. A move has one `moved` for each leg of each piece, and a
        win is the `finished` straight after the leg to the last square.
      type: object
      required: [seq, type, at, message]
      properties:
        seq: {type: integer, description: 'From 1, with no gaps.'}
        type:
          description: >-
            `created`, `joined`, `invited`, `left`, `started`, `timedOut`, `resigned`, `undone`, `finished`,
            `rematched`, `anonymised`, `rolled`, `moved`, `rested`, `trapped`, `released` or `skipped`. Later versions
            may add values.
          type: string
        at: {type: string, format: date-time, description: When it happened.}
        message: {type: string, description: The event in words.}
        next: {$ref: '#/components/schemas/NextTurn'}
        player: {type: string, description: Whom it is about.}
        by: {type: string, description: 'In a club, the organiser who acted for another, undid or corrected.'}
        bot: {$ref: '#/components/schemas/BotLevel'}
        order: {type: array, items: {type: string}, description: '`started`: the order of play.'}
        firstSeq: {type: integer, description: '`undone`: the first event that no longer counts.'}
        lastSeq: {type: integer, description: '`undone`: the last event that no longer counts.'}
        throwCount:
          description: '`undone`: how many throw numbers are used, those taken back included.'
          type: integer
        endReason: {type: string, description: '`finished`: as in the game.'}
        winners: {type: array, items: {type: string}, description: '`finished`: as in the game.'}
        rematchId: {type: string, description: '`rematched`: the next game.'}
        thrown: {type: array, items: {type: integer}, description: '`rolled`: the new dice only.'}
        throwNumber: {type: integer, description: '`rolled`: from 1; none is used twice.'}
        source: {type: string, description: '`rolled`: `server` or `supplied`.'}
        entropy: {type: string, description: '`rolled`: what the player added.'}
        position: {type: integer, description: '`joined`: where the piece begins, unless on Start.'}
        rollAgain: {type: boolean, description: '`rolled`: whether this move earns another throw.'}
        from: {type: integer, description: '`moved`: where this leg begins.'}
        to: {type: integer, description: '`moved`: where this leg ends.'}
        cause:
          description: '`moved`: `advance`, `bounce`, `jump`, `repeat`, `opening`, `prank` or `blocked`.'
          type: string
        square: {type: integer, description: '`rested`, `trapped`, `released`, `skipped`: where.'}
        turns: {type: integer, description: '`rested`: how many turns the player will miss.'}
        reason:
          description: '`skipped`: `rest` or `trap`. `resigned`: `player` or `timeout`, unless 1.0.0 stored it.'
          type: string
    OcaEvents:
      description: A page of the log.
      type: object
      required: [events, more]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/OcaEvent'}, description: Oldest first.}
        more: {type: boolean, description: Whether later events exist.}
    OcaList:
      description: A page of public games.
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/OcaGame'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    OcaPresets:
      description: The named rule sets.
      type: object
      required: [presets]
      properties:
        presets:
          description: Each has its name in `preset`.
          type: array
          items: {$ref: '#/components/schemas/OcaRules'}
    OcaRules:
      description: A preset, and whatever overrides it. Answers give every field that applies, which is enough to draw the board.
      type: object
      properties:
        preset:
          description: '`basic`, `bridge` (the default), `kata`, `spanish` or `classic`. Later versions may add values.'
          type: string
        diceCount: {type: integer, minimum: 1, maximum: 2, description: Dice in a throw.}
        dieFaces: {type: integer, minimum: 2, maximum: 12, description: Faces of the service's dice.}
        maxSuppliedDie:
          description: The highest die that a request may supply; at least `dieFaces`.
          type: integer
          minimum: 2
          maximum: 12
        turnOrder:
          description: >-
            With `free` anyone moves and joins at any time. Seats, a clock, a computer player, or a square that rests,
            traps or rolls again make it `strict`. A computer player cannot join a free game that has begun.
          type: string
          enum: [free, strict]
        occupied:
          description: >-
            When a move ends on another piece: nothing, that piece goes to where the mover began, or the mover goes
            back.
          type: string
          enum: [share, prank, blocked]
        squares:
          description: >-
            The special squares, each once. Replaces the preset's. A board is refused if no run of the service's throws
            wins on it, with traps counted as passable.
          type: array
          maxItems: 119
          items: {$ref: '#/components/schemas/Square'}
        openings:
          description: >-
            Throws that lead from Start straight to a square. Replaces the preset's. They apply whenever a piece leaves
            Start. A preset's are dropped if the dice cannot throw them.
          type: array
          maxItems: 78
          items: {$ref: '#/components/schemas/Opening'}
        lastSquare:
          description: >-
            The square that wins; by default 63. A preset's squares and openings that lie or lead beyond it are dropped.
          type: integer
          minimum: 20
          maximum: 120
        oneDieFrom:
          description: >-
            From this square on a piece throws one die. It lies before the last square. No preset has one. A piece that
            is sent back before it throws two again.
          type: integer
          minimum: 1
          maximum: 119
        exactFinish:
          description: >-
            If false, a piece that would pass the last square stops on it and wins. If true it bounces, but not past
            Start.
          type: boolean
    Square:
      description: A square that does something to a piece that ends its throw there.
      type: object
      required: [square, effect]
      properties:
        square: {type: integer, minimum: 1, maximum: 119, description: 'Its number, before the last square.'}
        name: {type: string, minLength: 1, maxLength: 40, description: As the replies call it.}
        effect:
          description: >-
            Go to `to`, move the same count again, miss `turns` turns, or throw only while another piece is here too.
          type: string
          enum: [jump, repeat, rest, trap]
        to: {type: integer, minimum: 0, maximum: 120, description: 'For `jump`.'}
        rollAgain: {type: boolean, description: 'For `jump`, whether the player throws again.'}
        turns:
          description: The turns to miss. For `rest` by default 1; a `jump` without `rollAgain` may have them too.
          type: integer
          minimum: 1
          maximum: 99
    Opening:
      description: A throw from Start that goes straight to a square.
      type: object
      required: [dice, to]
      properties:
        dice:
          description: In either order.
          type: array
          minItems: 1
          maxItems: 2
          items: {type: integer, minimum: 1, maximum: 12}
        to: {type: integer, minimum: 0, maximum: 120, description: Whose effect does not apply.}
    Waiting:
      description: Why a player cannot throw.
      type: object
      required: [reason]
      properties:
        reason: {type: string, description: '`rest` or `trap`.'}
        turnsLeft: {type: integer, description: 'For `rest`.'}
    OcaMove:
      description: A throw.
      type: object
      properties:
        player:
          description: By default the token's holder, or else the player in turn.
          type: string
          minLength: 1
          maxLength: 40
        dice:
          description: Real dice, as many as the board uses.
          type: array
          maxItems: 2
          items: {type: integer, minimum: 1, maximum: 12}
        entropy:
          description: Mixed into the service's throw, so that the service cannot have chosen it.
          type: string
          maxLength: 64
    CommandReply:
      description: The answer to one command.
      type: object
      required: [line, text]
      properties:
        line: {type: integer, description: 'Its line in the script, from 1.'}
        text: {type: string, description: As the text answer has it.}
        code: {type: string, description: Set where the command was refused.}
    OcaOdds:
      description: How the game will end.
      type: object
      required: [method, players, draw, margin]
      properties:
        method: {type: string, description: 'How the figures were found: `exact` or `simulated`.'}
        players: {type: array, items: {$ref: '#/components/schemas/Chance'}, description: In order of play.}
        draw: {type: number, format: double, description: The chance that nobody wins.}
        margin: {type: number, format: double, description: At 95%; 0 when exact.}
    Chance:
      description: One player's chance of winning.
      type: object
      required: [name, probability]
      properties:
        name: {type: string, description: The player.}
        probability: {type: number, format: double, description: From 0 to 1.}
    OcaSimulation:
      description: Games to simulate.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/OcaRules'}
        playerCount: {type: integer, minimum: 1, maximum: 20, description: By default 2.}
        games: {type: integer, minimum: 1, maximum: 1000000, description: 'By default 10,000.'}
        seed: {type: string, description: Any text. The same seed gives the same results.}
    OcaSimulationResults:
      description: How the games went.
      type: object
      required: [winShares, drawShare, margin, meanMoves, landings]
      properties:
        winShares: {type: array, items: {type: number, format: double}, description: 'By seat, from 0 to 1.'}
        drawShare: {type: number, format: double, description: The share that nobody won.}
        margin: {type: number, format: double, description: The widest 95% margin of the shares.}
        meanMoves: {type: number, format: double, description: 'Throws in a game, by all its players.'}
        landings:
          description: >-
            By square from 0 to the last, how often in a game a throw brings a piece there. A goose or a bridge counts,
            and so does the square that it leads to. Touching the last square in a bounce does not, nor does going back
            after a prank or a block.
          type: array
          items: {type: number, format: double}
    JoinPolicy:
      description: Who adds members. Open, the default, lets whoever has the club's id join.
      type: string
      enum: [open, organiser]
    ReadPolicy:
      description: >-
        Who may read the club. Anyone, the default, is whoever has its id. Members needs `join` to be organiser, and
        all that is under the club then takes a member's token. A game's own id still shows that game.
      type: string
      enum: [anyone, members]
    ClubRules:
      description: The rules that a club's rated games have, as a game with seats plays them. Answers give them in full.
      type: object
      properties:
        generala: {$ref: '#/components/schemas/GeneralaRules'}
        oca: {$ref: '#/components/schemas/OcaRules'}
    ClubSetup:
      description: A club to found.
      type: object
      required: [name, organiser]
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: The club's.}
        organiser: {type: string, minLength: 1, maxLength: 40, description: The founder's name.}
        join: {$ref: '#/components/schemas/JoinPolicy'}
        read: {$ref: '#/components/schemas/ReadPolicy'}
        rules: {$ref: '#/components/schemas/ClubRules'}
    ClubChange:
      description: What to change. The rest stays.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: The club's.}
        join: {$ref: '#/components/schemas/JoinPolicy'}
        read: {$ref: '#/components/schemas/ReadPolicy'}
        rules: {$ref: '#/components/schemas/ClubRules'}
    Club:
      description: A lasting group of players. Whoever may read it gets every field but `member`.
      type: object
      required: [id, name]
      properties:
        id: {type: string, description: 'Unguessable. By default it lets anyone read the club, and join it.'}
        name: {type: string, description: As it was given.}
        join: {$ref: '#/components/schemas/JoinPolicy'}
        read: {$ref: '#/components/schemas/ReadPolicy'}
        rules: {$ref: '#/components/schemas/ClubRules'}
        memberCount: {type: integer, description: 'At most 100,000.'}
        lastSeq: {type: integer, format: int64, description: 'The `seq` of its last event, after which to stream only what is new.'}
        createdAt: {type: string, format: date-time, description: When it was founded.}
        member: {$ref: '#/components/schemas/Member'}
    NewMember:
      description: Who joins.
      type: object
      required: [name]
      properties:
        name:
          description: It may not look like another member's or like an id, nor be `.` or `..`.
          type: string
          minLength: 1
          maxLength: 40
    MemberChange:
      description: What to change. The rest stays.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: As on joining.}
        organiser: {type: boolean, description: Only an organiser sets it.}
        externalId: {type: string, minLength: 1, maxLength: 255, description: Ties the member to a front end's user.}
    Member:
      description: Someone in a club.
      type: object
      required: [id, name, organiser]
      properties:
        id: {type: string, description: It never changes.}
        name: {type: string, description: Unique in the club.}
        organiser: {type: boolean, description: 'Whether they run the club, and are a host of its every game.'}
        externalId: {type: string, description: What a front end calls them. Only organisers see it.}
        token: {type: string, description: 'On founding, joining or signing in. Shown once.'}
    MemberList:
      description: A page of members.
      type: object
      required: [members]
      properties:
        members: {type: array, items: {$ref: '#/components/schemas/Member'}, description: The earliest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    RosterNames:
      description: Members to add.
      type: object
      required: [names]
      properties:
        names:
          description: Each as on joining.
          type: array
          minItems: 1
          maxItems: 1000
          items: {type: string, minLength: 1, maxLength: 40}
    Roster:
      description: What a roster did, or in a dry run would do.
      type: object
      required: [members]
      properties:
        members:
          description: Those who were added, in the order given.
          type: array
          items: {$ref: '#/components/schemas/RosterEntry'}
        existing:
          description: The names of those who were members already, as the club spells them.
          type: array
          items: {type: string}
        ignoredLines:
          description: The text of each line above a file's heading, but for blank ones.
          type: array
          items: {type: string}
        alike:
          description: The newcomers, if any, whose names differ from an earlier one only in accents or spaces.
          type: array
          items: {$ref: '#/components/schemas/Likeness'}

    Likeness:
      description: Two names that may be one person's.
      type: object
      required: [name, member]
      properties:
        name: {type: string, description: The newcomer's.}
        member: {type: string, description: 'That of a member, or of someone earlier in the roster.'}

    Memberships:
      description: Whom a browser's cookies sign in.
      type: object
      required: [clubs]
      properties:
        clubs: {type: array, items: {$ref: '#/components/schemas/Membership'}, description: In no order.}

    Membership:
      description: A club, and its member with their `token`.
      type: object
      required: [id, name, member]
      properties:
        id: {type: string, description: The club's.}
        name: {type: string, description: The club's.}
        member: {$ref: '#/components/schemas/Member'}
    RosterEntry:
      description: A new member, and the code that gives them a token. A dry run gives only the name.
      type: object
      required: [name]
      properties:
        id: {type: string, description: The member's.}
        name: {type: string, description: The member's.}
        code: {type: string, description: Shown once.}
        expiresAt: {type: string, format: date-time, description: When the code ends.}
    CodeRequest:
      description: Why a code is wanted.
      type: object
      properties:
        revoke:
          description: >-
            Also end the member's other codes and tokens, but for the caller's own, and the codes and webhooks that
            were made with those tokens.
          type: boolean
        recovery:
          description: >-
            Make it a recovery code, which works any number of times for ten years. It takes the place of the member's
            earlier one, so only they or the operator may ask.
          type: boolean
    Code:
      description: What turns into a token.
      type: object
      required: [code, expiresAt]
      properties:
        code: {type: string, description: '80 bits in 16 letters and digits, with hyphens. Shown once.'}
        expiresAt: {type: string, format: date-time, description: 'In 7 days, or ten years for a recovery code.'}
    Redemption:
      description: Who signs in. It has a `code`, or else an `externalId`.
      type: object
      properties:
        code: {type: string, description: 'In any case, with or without hyphens and spaces.'}
        externalId: {type: string, minLength: 1, maxLength: 255, description: 'The front end''s own id, compared exactly.'}
        name:
          description: >-
            Needed for a new `externalId`, and otherwise left aside. A name that is taken gets a number, as Juan Pérez 2.
          type: string
          minLength: 1
          maxLength: 40
    Seek:
      description: The game that a member wants. Two seeks are alike if all three fields are.
      type: object
      properties:
        game: {type: string, description: '`generala`, the default, or `oca`.'}
        playerCount: {type: integer, minimum: 2, maximum: 20, description: By default 2.}
        turnSeconds: {type: integer, minimum: 5, maximum: 604800, description: A clock for each turn.}
    SoughtGame:
      description: A game of either kind.
      oneOf:
        - $ref: '#/components/schemas/GeneralaGame'
        - $ref: '#/components/schemas/OcaGame'
      discriminator:
        propertyName: game
        mapping:
          generala: '#/components/schemas/GeneralaGame'
          oca: '#/components/schemas/OcaGame'
    ClubGameList:
      description: A page of a club's games.
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/ClubGame'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    ClubGame:
      description: A game in brief.
      type: object
      required: [id, game, status, rated, open, players, invited, winners, createdAt]
      properties:
        id: {type: string, description: The game's.}
        game: {type: string, description: The first segment of its routes.}
        status: {$ref: '#/components/schemas/GameStatus'}
        rated: {type: boolean, description: Whether it counts in the standings.}
        open: {type: boolean, description: Whether any member may take a seat.}
        declined: {type: boolean, description: 'True while it waits by invitation with at most one person left to play.'}
        players: {type: array, items: {$ref: '#/components/schemas/ClubPlayer'}, description: In order of play.}
        invited: {type: array, items: {type: string}, description: Those for whom a seat is kept while it waits.}
        turn: {$ref: '#/components/schemas/ClubTurn'}
        winners: {type: array, items: {type: string}, description: 'Names. Empty until the end, and after a draw.'}
        createdAt: {type: string, format: date-time, description: When it was created.}
        finishedAt: {type: string, format: date-time, description: 'When it ended, if it has.'}
    ClubPlayer:
      description: Someone at a table.
      type: object
      required: [name, resigned]
      properties:
        name: {type: string, description: 'A member''s present name, or a computer player''s.'}
        member: {type: string, description: 'A person''s `id`.'}
        bot: {$ref: '#/components/schemas/BotLevel'}
        resigned: {type: boolean, description: A player who has resigned cannot win.}
        total: {type: integer, description: 'In Generala, once it is finished.'}
        position: {type: integer, description: 'In Oca, once it is finished: their square.'}
    ClubTurn:
      description: The turn under way. Present only while playing.
      type: object
      required: [player, member]
      properties:
        player: {type: string, description: Whose turn it is.}
        member: {type: string, description: 'Their `id`.'}
        deadline: {type: string, format: date-time, description: 'When it times out, in a game with a clock.'}
    Standings:
      description: A page of standings.
      type: object
      required: [standings]
      properties:
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}, description: The best first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    Standing:
      description: One member's record. Figures have two decimals, and one that they do not have yet is left out.
      type: object
      required: [rank, member, name, played, wins]
      properties:
        rank: {type: integer, description: 'Equals share one: 1, 1, 3.'}
        member: {type: string, description: 'Their `id`.'}
        name: {type: string, description: Their present name.}
        played: {type: integer, description: 'Finished, rated games, and recorded ones.'}
        wins:
          description: >-
            Games won or shared, among those with two or more members. One that ended by resignation in round 1,
            before each person had moved, gives none.
          type: integer
        winRate:
          description: Wins as a share of their contested games, from 0 to 1, with four decimals.
          type: number
          format: double
        mean:
          description: >-
            Of their Generala totals: full cards, and what they had when they resigned. A game that a served generala
            won gives only full cards. One that ended by resignation in round 1, before each person had moved, gives
            a total only to one who moved and then resigned.
          type: number
          format: double
        best: {type: integer, description: The highest of those totals.}
        skill:
          description: >-
            Points lost to best play in a whole game, as a negative number: the mean cost of the turns that they played
            themselves, times the rounds. It needs one game's worth of turns. None counts from a game that they
            resigned, or that had advice on. Nor does a turn in which the clock or an organiser decided, or one written
            on the scorepad. Across a change of rules, a whole game is the longest that they played.
          type: number
          format: double
        skillMargin:
          description: >-
            The 95% margin of `skill`: 1.96 times the rounds times the standard error of a turn's cost. One turn gives
            none.
          type: number
          format: double
    NewResults:
      description: Games that were played elsewhere. A page of a club's results is one too.
      type: object
      properties:
        results: {type: array, maxItems: 5000, items: {$ref: '#/components/schemas/NewResult'}, description: In any order.}
        next: {type: string, description: It is left aside.}
    NewResult:
      description: One game that was played elsewhere.
      type: object
      required: [playedAt, players]
      properties:
        id: {type: string, minLength: 1, maxLength: 64, description: 'Any that is unique in the club. By default a new one.'}
        game: {type: string, description: '`generala`, the default, or `oca`.'}
        playedAt:
          description: >-
            From 1970 until today: a time as RFC 3339 has it, or a day such as 2024-03-05, which is noon in `timeZone`.
          type: string
        recorded: {type: boolean, description: It is left aside.}
        contested: {type: boolean, description: 'By default, whether it has two or more players. True for one whose rivals were erased.'}
        players:
          description: Members, each once. If none has `won`, the highest of two or more totals wins.
          type: array
          minItems: 1
          maxItems: 20
          items: {$ref: '#/components/schemas/ResultPlayer'}
    ResultPlayer:
      description: What one game adds to one member's record. Oca has no totals and no skill.
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: 'A member''s present name. A request may give their id here.'}
        member: {type: string, description: 'Their `id`. A request''s is left aside, since another club has others.'}
        total: {type: integer, minimum: 0, maximum: 20000, description: 'If it counts in `mean` and `best`.'}
        won: {type: boolean, description: 'Whether it counts in `wins`, which it does only in a contested game.'}
        rounds: {type: integer, minimum: 0, maximum: 12, description: 'The turns of a whole game. This and the rest give `skill`.'}
        turns: {type: integer, minimum: 0, maximum: 12, description: 'Those that count; at most `rounds`.'}
        cost: {type: number, format: double, minimum: 0, maximum: 20000, description: The points that they lost to best play.}
        costSquares: {type: number, format: double, minimum: 0, maximum: 100000000, description: The sum of each turn's cost squared.}
    Recording:
      description: What a request to record results did, or in a dry run would do.
      type: object
      required: [added, existing]
      properties:
        added: {type: integer, description: Games that were new to the club.}
        existing: {type: integer, description: Games that it had already.}
        sample:
          description: The first games as they were read, if `sample` asks for any. One that came with no id may get another.
          type: array
          items: {$ref: '#/components/schemas/ClubResult'}
    ClubResultList:
      description: A page of a club's results.
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: '#/components/schemas/ClubResult'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    ClubResult:
      description: One game, as the standings count it.
      type: object
      required: [id, game, playedAt, recorded, contested, players]
      properties:
        id: {type: string, description: 'That of its game, or the one that it was recorded under.'}
        game: {type: string, description: The first segment of its kind's routes.}
        playedAt: {type: string, format: date-time, description: When it ended.}
        recorded: {type: boolean, description: Whether it was played elsewhere.}
        contested: {type: boolean, description: 'Whether two or more members played, those erased since included.'}
        players:
          description: The winners first, and then by total. Computer players and erased members are left out.
          type: array
          items: {$ref: '#/components/schemas/ResultPlayer'}
    ResultList:
      description: A page of one member's results.
      type: object
      required: [results]
      properties:
        results: {type: array, items: {$ref: '#/components/schemas/MemberResult'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    MemberResult:
      description: What one game added to a member's record.
      type: object
      required: [gameId, game, finishedAt, recorded, won, turns]
      properties:
        gameId: {type: string, description: 'Retention may have deleted the game itself, and a recorded result has none.'}
        game: {type: string, description: The first segment of its routes.}
        finishedAt: {type: string, format: date-time, description: When it ended.}
        recorded: {type: boolean, description: Whether it was played elsewhere.}
        won: {type: boolean, description: 'Whether it counts in `wins`.'}
        total: {type: integer, description: 'Their total, if it counts in `mean` and `best`.'}
        turns: {type: integer, description: 'Those that count in `skill`.'}
        skill: {type: number, format: double, description: 'As in the standings, from these turns alone.'}
    ClubEvents:
      description: A page of a club's log.
      type: object
      required: [events, more]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/ClubEvent'}, description: Oldest first.}
        more: {type: boolean, description: Whether later events exist.}
        after:
          description: >-
            With `member`, where the next page begins. One request searches at most 50,000 events, so a page may be
            short or empty though `more` is true.
          type: integer
          format: int64
    ClubEvent:
      description: |
        One entry of a club's log. Which fields it has depends on its type.

        - `member` and `name`: the events of members and codes, `invited`, `seatLeft`, `turnStarted`, `playerResigned`,
          `playerEntered` and `playerWithdrew`. In `resultsChanged` they are the organiser who recorded or deleted some.
        - `game` and `gameId`: every event of a game.
        - `game`, `tournament`, `tournamentName` and `round`: every event of a tournament.
        - `winners`: `gameFinished`, `gameCorrected` and `tournamentFinished`.
      type: object
      required: [seq, type, at, message]
      properties:
        seq: {type: integer, format: int64, description: 'From 1, with no gaps. Retention may have deleted the first.'}
        type:
          description: >-
            `memberJoined`, `memberChanged`, `memberLeft`, `codeIssued`, `gameCreated`, `invited`, `seatLeft`
            (a member declines or leaves before the start), `gameStarted`, `turnStarted`, `playerResigned` (and the
            others play on), `gameFinished`, `gameReopened`, `gameCorrected`, `gameDeleted`, `resultsChanged`,
            `tournamentCreated`, `tournamentChanged`, `tournamentDeleted`, `playerEntered`, `playerWithdrew`,
            `roundStarted`, `roundFinished` or `tournamentFinished`. Later versions may add values.
          type: string
        at: {type: string, format: date-time, description: When it happened.}
        message: {type: string, description: The event in words.}
        game: {type: string, description: The first segment of the game's routes.}
        gameId: {type: string, description: The game that it is about.}
        member: {type: string, description: 'The `id` of the member that it is about.'}
        name: {type: string, description: 'That member''s present name, or a neutral one once they have left.'}
        deadline: {type: string, format: date-time, description: '`turnStarted`: when it times out, with a clock.'}
        winners: {type: array, items: {type: string}, description: 'Names, at an ending or a correction.'}
        tournament: {type: string, description: 'The `id` of the tournament that it is about.'}
        tournamentName: {type: string, description: That tournament's name.}
        round: {type: integer, description: 'The tournament''s latest; 0 before the first.'}
    RankBy:
      description: >-
        What a game scores. `places`, the default, is the share of the table's other players that one placed above, a
        tie counting half. `points` is the Generala total, as a table's `points` has it.
      type: string
      enum: [places, points]
    TournamentEntry:
      description: >-
        When members may enter themselves: until round 1 starts, which is the default; at any time; or never. One who
        withdrew themself may come back until the end, and one whom an organiser withdrew only through an organiser.
      type: string
      enum: [beforeStart, open, organiser]
    TournamentSetup:
      description: A tournament to create.
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: The tournament's.}
        game: {type: string, description: '`generala`, the default, or `oca`.'}
        players:
          description: Members to enter, by id or name. More can enter later.
          type: array
          maxItems: 1000
          items: {type: string, minLength: 1, maxLength: 40}
        tableSize:
          description: >-
            The most players at a table; 4 by default. Tables differ by at most one, and rather than leave someone
            alone, one table takes one more.
          type: integer
          minimum: 2
          maximum: 20
        rounds: {type: integer, minimum: 1, maximum: 20, description: 'Besides a final; 3 by default.'}
        finalists:
          description: >-
            The best so many play one more table, whose places decide theirs: from 2 to `tableSize`, or 0, the default,
            for no final.
          type: integer
          minimum: 0
          maximum: 20
        rankBy: {$ref: '#/components/schemas/RankBy'}
        autoNext: {type: boolean, description: Whether each round after the first starts as the one before ends.}
        turnSeconds: {type: integer, minimum: 5, maximum: 604800, description: 'A clock for every turn, as in a game.'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        advice: {type: boolean, description: Whether its games give advice before their end; false by default.}
        entry: {$ref: '#/components/schemas/TournamentEntry'}
    TournamentChange:
      description: What to change. The rest stays.
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40, description: The tournament's.}
        rounds: {type: integer, minimum: 1, maximum: 20, description: 'Besides a final, and no fewer than have started.'}
        finalists: {type: integer, minimum: 0, maximum: 20, description: 'None, or from 2 to `tableSize`.'}
        entry: {$ref: '#/components/schemas/TournamentEntry'}
        autoNext: {type: boolean, description: Whether the next round starts as the one before ends.}
    Entrant:
      description: Who enters or withdraws.
      type: object
      properties:
        player: {type: string, minLength: 1, maxLength: 40, description: 'A member, by id or name. The caller by default.'}
    Tournament:
      description: Rounds of tables. In a list it has no `schedule` and no `standings`.
      type: object
      required:
        [id, name, game, tableSize, rounds, finalists, rankBy, autoNext, dicePolicy, advice, entry, status, round,
         playerCount, winners, createdAt]
      properties:
        id: {type: string, description: The tournament's.}
        name: {type: string, description: As it was given.}
        game: {type: string, description: The first segment of its games' routes.}
        tableSize: {type: integer, description: The most players at a table.}
        rounds: {type: integer, description: 'How many it has, besides a final.'}
        finalists: {type: integer, description: How many play the final; 0 for none.}
        rankBy: {$ref: '#/components/schemas/RankBy'}
        autoNext: {type: boolean, description: Whether later rounds start by themselves.}
        turnSeconds: {type: integer, description: 'Its games'' clock, if they have one.'}
        dicePolicy: {$ref: '#/components/schemas/DicePolicy'}
        advice: {type: boolean, description: Whether its games give advice before their end.}
        entry: {$ref: '#/components/schemas/TournamentEntry'}
        status: {$ref: '#/components/schemas/GameStatus'}
        round: {type: integer, description: The latest that has started; 0 while it waits.}
        playerCount: {type: integer, description: Those who have entered and not withdrawn.}
        winners: {type: array, items: {type: string}, description: Names. Empty until the end.}
        createdAt: {type: string, format: date-time, description: When it was created.}
        schedule:
          description: The rounds that have started, in order.
          type: array
          items: {$ref: '#/components/schemas/TournamentRound'}
        standings:
          description: >-
            Everyone who has entered, but for those who withdrew before they had a table. The best come first, and
            equals in the order of their entry.
          type: array
          items: {$ref: '#/components/schemas/TournamentStanding'}
    TournamentList:
      description: A page of tournaments.
      type: object
      required: [tournaments]
      properties:
        tournaments: {type: array, items: {$ref: '#/components/schemas/Tournament'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    TournamentRound:
      description: One round.
      type: object
      required: [round, isFinal, tables]
      properties:
        round: {type: integer, description: From 1.}
        isFinal: {type: boolean, description: Whether it is the one table of the finalists.}
        tables: {type: array, items: {$ref: '#/components/schemas/TournamentTable'}, description: 'From table 1 on.'}
    TournamentTable:
      description: One table of a round. Its lists are all in the same order.
      type: object
      required: [gameId, players, members, status]
      properties:
        gameId: {type: string, description: 'Its game. That is gone if the table is finished and has no `places`.'}
        players: {type: array, items: {type: string}, description: 'Present names, in order of play.'}
        members: {type: array, items: {type: string}, description: 'Their `id`s.'}
        status: {$ref: '#/components/schemas/GameStatus'}
        resigned: {type: array, items: {type: boolean}, description: 'Who has resigned, if anyone has.'}
        places:
          description: >-
            Once it is finished. With no winner, all who did not resign share the first. Otherwise those who neither won
            nor resigned go by `points`. A table of an earlier round that an undo has reopened keeps these and its
            `points` until it finishes again.
          type: array
          items: {type: integer}
        points:
          description: >-
            Once it is finished: Generala totals, or 0 in Oca. A player whose game ended early, and who did not resign,
            has their expected total at that moment, rounded. The winner by a served generala has at least one more
            than anyone else.
          type: array
          items: {type: integer}
    TournamentStanding:
      description: One player's record, from the finished tables.
      type: object
      required: [rank, member, name, played, score, points, withdrawn]
      properties:
        rank:
          description: >-
            By the final, then `score`, then `points`. One who has withdrawn is below all who stayed and have played,
            or in the final below the other finalists. Equals share one: 1, 1, 3.
          type: integer
        member: {type: string, description: 'Their `id`.'}
        name: {type: string, description: Their present name.}
        played: {type: integer, description: 'Finished games, the final included.'}
        score: {type: number, format: double, description: 'The sum of what `rankBy` gives, before the final.'}
        points: {type: integer, description: The sum of their tables' points before the final; 0 in Oca.}
        withdrawn: {type: boolean, description: Whether they have left.}
        finalPlace: {type: integer, description: 'Their place in the final, once it is finished.'}
    WebhookSetup:
      description: A webhook to add.
      type: object
      required: [url]
      properties:
        url:
          description: >-
            Under one of `CUBILETE_WEBHOOK_URLS`. One with a user, a fragment, or a segment that a server might read as
            two dots or a slash is never allowed. It is checked on adding, with a 403, and again at each delivery.
          type: string
          minLength: 1
          maxLength: 2000
        types:
          description: The types of `ClubEvent` to post. By default all, those of later versions too.
          type: array
          maxItems: 50
          items: {type: string}
    Webhook:
      description: A cursor on the club's log.
      type: object
      required: [id, url, types, deliveredSeq, stopped]
      properties:
        id: {type: string, description: The webhook's.}
        url: {type: string, description: As it was given.}
        types: {type: array, items: {type: string}, description: Empty for all.}
        deliveredSeq:
          description: >-
            The last event that was delivered or was not wanted. It is saved once a second, so after a crash the last
            second's events may come again.
          type: integer
          format: int64
        failingSince: {type: string, format: date-time, description: 'When the next one first failed, if it has.'}
        lastError: {type: string, description: 'Why it failed last. It never quotes the receiver''s answer.'}
        stopped: {type: boolean, description: 'Whether it has failed for three days or got a 410, and is tried no more.'}
        secret: {type: string, description: 'For checking signatures: `whsec_` and base 64. Given once, on adding it.'}
    WebhookList:
      description: A club's webhooks.
      type: object
      required: [webhooks]
      properties:
        webhooks: {type: array, items: {$ref: '#/components/schemas/Webhook'}, description: Oldest first.}
    WebhookMessage:
      description: What a webhook posts, with the headers `webhook-id`, `webhook-timestamp` and `webhook-signature`.
      type: object
      required: [type, timestamp, data]
      properties:
        type: {type: string, description: The event's.}
        timestamp: {type: string, format: date-time, description: When the event happened.}
        data: {$ref: '#/components/schemas/ClubEvent'}
    StoredGameList:
      description: A page of all the games.
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/StoredGame'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there may be one.'}
    StoredGame:
      description: A game as its operator sees it.
      type: object
      required: [id, game, status, players, public, events, bytes, createdAt, changedAt]
      properties:
        id: {type: string, description: The game's. It lets anyone play an open game.}
        game: {type: string, description: The first segment of its routes.}
        status: {$ref: '#/components/schemas/GameStatus'}
        players: {type: array, items: {type: string}, description: Names.}
        public: {type: boolean, description: Whether it was created for the public list.}
        club: {type: string, description: 'The `id` of its club, if it has one.'}
        events: {type: integer, description: The length of its log.}
        bytes: {type: integer, format: int64, description: 'Its state, rules, events and kept answers, without indexes.'}
        createdAt: {type: string, format: date-time, description: When it was created.}
        changedAt: {type: string, format: date-time, description: When it last changed.}
    StoredClubList:
      description: A page of all the clubs.
      type: object
      required: [clubs]
      properties:
        clubs: {type: array, items: {$ref: '#/components/schemas/StoredClub'}, description: Newest first.}
        next: {type: string, description: 'The `cursor` of the next page, if there is one.'}
    StoredClub:
      description: A club as its operator sees it.
      type: object
      required: [id, name, join, memberCount, lastSeq, createdAt]
      properties:
        id: {type: string, description: The club's. It lets anyone read the club.}
        name: {type: string, description: As it was given.}
        join: {$ref: '#/components/schemas/JoinPolicy'}
        memberCount: {type: integer, description: How many members it has.}
        lastSeq: {type: integer, format: int64, description: The `seq` of its last event.}
        createdAt: {type: string, format: date-time, description: When it was founded.}
