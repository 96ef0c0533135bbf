"""What the computer says, in each of its tempers."""

from rules.core.text.phrases import Words, phrase
from rules.deities.model.characters import Character
from rules.deities.model.pacts import Ground

_PLAIN = {
    Ground.COMMON_FOE: phrase("“Somebody is running away with the game.”"),
    Ground.OTHER_FRONT: phrase("“I have another enemy to see to.”"),
    Ground.WEAKER: phrase("“Your army is stronger than mine.”"),
    Ground.FAR_APART: phrase("“We are too far apart to quarrel.”"),
    Ground.GOOD_BARGAIN: phrase("“I gain by it.”"),
    Ground.LEADER: phrase("“You are too likely to win.”"),
    Ground.OATHBREAKER: phrase("“You have broken a pact before.”"),
    Ground.PREY: phrase("“I have more to gain from your land.”"),
    Ground.LAST_FOE: phrase("“I would have nobody left to fight.”"),
    Ground.NO_NEED: phrase("“I have no need of it.”"),
    Ground.PASSENGER: phrase("“You hold too little land to share my win.”"),
    Ground.POOR_BARGAIN: phrase("“You ask too much for what you give.”"),
    Ground.KEEPS_CITIES: phrase("“I part with no city.”"),
    Ground.KEEPS_FAITH: phrase("“I have no faith to spare.”"),
    Ground.CANNOT_SPARE: phrase("“I cannot spare that much.”"),
    Ground.BETRAYED: phrase("“You betrayed me. I will never deal with you again.”"),
    Ground.TIRED: phrase("“Enough haggling. Ask me again in a few rounds.”"),
    Ground.TOO_EARLY: phrase("“I hardly know you. Ask again in a round or two.”"),
    Ground.TOO_LONG: phrase("“So long a peace costs more.”"),
    Ground.FREE_HAND: phrase("“You would have too little to fear. That costs more.”"),
    Ground.OTHER_SIDE: phrase("“Peace with the other side costs more.”"),
    Ground.GAINS_LESS: phrase("“You would gain more by it than I.”"),
    Ground.COUNTER: phrase("“These are my terms.”"),
    Ground.TRIBUTE: phrase("“Pay, and I will leave you in peace.”"),
    Ground.WANTS_FAITH: phrase("“I have a use for your faith.”"),
    Ground.SPARE_FAITH: phrase("“I have more faith than I need.”"),
}
_ZEALOT = {
    Ground.COMMON_FOE: phrase("“A false god is winning. Let us cast it down.”"),
    Ground.OTHER_FRONT: phrase("“I have other heretics to burn first.”"),
    Ground.WEAKER: phrase("“Your host is the greater. My god can wait.”"),
    Ground.FAR_APART: phrase("“You live too far off to be converted yet.”"),
    Ground.GOOD_BARGAIN: phrase("“My god accepts your offering.”"),
    Ground.LEADER: phrase("“You are too likely to win, and pride must fall.”"),
    Ground.OATHBREAKER: phrase("“An oath is holy, and you have broken one.”"),
    Ground.PREY: phrase("“You are weak, and your land is promised to me.”"),
    Ground.LAST_FOE: phrase("“A holy war needs an enemy, and you are my last.”"),
    Ground.POOR_BARGAIN: phrase("“So small an offering is an insult.”"),
    Ground.KEEPS_CITIES: phrase("“My cities are holy ground.”"),
    Ground.KEEPS_FAITH: phrase("“Faith is not for sale.”"),
    Ground.BETRAYED: phrase("“You betrayed me. There is no forgiveness.”"),
    Ground.TIRED: phrase("“Silence! I shall be at prayer for a few rounds.”"),
    Ground.TOO_EARLY: phrase("“I have yet to judge you. Ask again in a round or two.”"),
    Ground.TOO_LONG: phrase("“My sword will not rest so long for so little.”"),
    Ground.FREE_HAND: phrase("“Somebody must keep you humble.”"),
    Ground.OTHER_SIDE: phrase("“Unbelievers pay dearly for peace.”"),
    Ground.GAINS_LESS: phrase("“It would bless you more than me.”"),
    Ground.COUNTER: phrase("“Thus it is written.”"),
    Ground.WANTS_FAITH: phrase("“Your prayers are wasted on your god. Sell them to mine.”"),
}
_TRADER = {
    Ground.COMMON_FOE: phrase("“A runaway leader is bad for both our businesses.”"),
    Ground.OTHER_FRONT: phrase("“I can afford only one war at a time.”"),
    Ground.WEAKER: phrase("“Peace is cheaper than matching your army.”"),
    Ground.FAR_APART: phrase("“A war so far away would never pay.”"),
    Ground.GOOD_BARGAIN: phrase("“A pleasure doing business.”"),
    Ground.LEADER: phrase("“You are too likely to win. The shop is shut.”"),
    Ground.OATHBREAKER: phrase("“You have broken a pact, and your credit is gone.”"),
    Ground.PREY: phrase("“Your land is cheaper to take than your offer is worth.”"),
    Ground.LAST_FOE: phrase("“I have paid for an army, and you are its last use.”"),
    Ground.POOR_BARGAIN: phrase("“At that price I would make a loss.”"),
    Ground.KEEPS_CITIES: phrase("“I sell the goods, and never the shop.”"),
    Ground.KEEPS_FAITH: phrase("“Faith is out of stock.”"),
    Ground.CANNOT_SPARE: phrase("“I do not have that much in stock.”"),
    Ground.BETRAYED: phrase("“You cheated me. Your account is closed for good.”"),
    Ground.TIRED: phrase("“You only came to look. Come back in a few rounds.”"),
    Ground.TOO_EARLY: phrase("“You have no credit yet. Ask again in a round or two.”"),
    Ground.TOO_LONG: phrase("“A long lease costs extra.”"),
    Ground.FREE_HAND: phrase("“Peace on so many borders is a luxury, and priced as one.”"),
    Ground.GAINS_LESS: phrase("“The profit would be mostly yours.”"),
    Ground.COUNTER: phrase("“For you, a special price.”"),
    Ground.WANTS_FAITH: phrase("“I am buying faith today.”"),
    Ground.SPARE_FAITH: phrase("“Fresh faith, hardly used.”"),
}
_SCHEMER = {
    Ground.COMMON_FOE: phrase("“Have you seen who is winning? Let us arrange an accident.”"),
    Ground.OTHER_FRONT: phrase("“I have plans for somebody else. For now.”"),
    Ground.WEAKER: phrase("“What a large army. I have always been your friend.”"),
    Ground.FAR_APART: phrase("“You are out of my reach, so let us be friends.”"),
    Ground.GOOD_BARGAIN: phrase("“Just as I planned.”"),
    Ground.LEADER: phrase("“You are too likely to win. Nothing personal.”"),
    Ground.OATHBREAKER: phrase("“You break pacts. I know the type.”"),
    Ground.PREY: phrase("“So much land, and so few guards.”"),
    Ground.LAST_FOE: phrase("“Then whom would I plot against?”"),
    Ground.POOR_BARGAIN: phrase("“I invented that trick.”"),
    Ground.KEEPS_CITIES: phrase("“Cities come to me. They do not leave.”"),
    Ground.KEEPS_FAITH: phrase("“My faith? I could not possibly.”"),
    Ground.BETRAYED: phrase("“You betrayed me, and I keep a list.”"),
    Ground.TIRED: phrase("“You are fishing for my price. Try again in a few rounds.”"),
    Ground.TOO_EARLY: phrase("“So eager? Let me watch you for a round or two.”"),
    Ground.TOO_LONG: phrase("“So long? I like to keep my options open.”"),
    Ground.FREE_HAND: phrase("“And leave you to grow in peace? Not for so little.”"),
    Ground.GAINS_LESS: phrase("“It suits you a little too well.”"),
    Ground.COUNTER: phrase("“Between friends, then.”"),
    Ground.TRIBUTE: phrase("“A fine realm. What a pity if anything happened to it.”"),
    Ground.WANTS_FAITH: phrase("“A little faith. Never mind what for.”"),
}
_VOICES = {Character.ZEALOT: _ZEALOT, Character.TRADER: _TRADER, Character.SCHEMER: _SCHEMER}

PORTRAITS = {
    Character.ZEALOT: phrase(
        "It favours its own side, sells no faith, and has little patience for haggling."
    ),
    Character.TRADER: phrase("It sells faith, asks fair prices, and haggles the longest."),
    Character.SCHEMER: phrase(
        "It demands tribute, likes its truces short, and betrays a partner who grows weak."
    ),
}


def said(character: Character | None, ground: Ground) -> Words:
    """Return the reason in a temper's own words, or else in plain ones."""
    return (_VOICES[character] if character else _PLAIN).get(ground, _PLAIN[ground])
