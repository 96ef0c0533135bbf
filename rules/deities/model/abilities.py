"""The special abilities."""

from rules.core.text.phrases import Labelled, phrase_c


class Ability(Labelled):
    ANIMATE_SKELETON = "animate-skeleton", phrase_c("ability", "Animate Skeleton")
    ANIMATE_ZOMBIE = "animate-zombie", phrase_c("ability", "Animate Zombie")
    HEAL = "heal", phrase_c("ability", "Heal")
    MORALE_BONUS = "morale-bonus", phrase_c("ability", "Morale Bonus")
    PURIFY = "purify", phrase_c("ability", "Purify")
    ASSASSINATE = "assassinate", phrase_c("ability", "Assassinate")
    BOMBARD = "bombard", phrase_c("ability", "Bombard")
    BOUNTY = "bounty", phrase_c("ability", "Bounty")
    BUILD_CITY = "build-city", phrase_c("ability", "Build City")
    CAPTURE_SLAVE = "capture-slave", phrase_c("ability", "Capture Slave")
    CLOSE_DEMONIC_GATEWAY = "close-demonic-gateway", phrase_c("ability", "Close Demonic Gateway")
    CREATE_DEMON_GATEWAY = "create-demon-gateway", phrase_c("ability", "Create Demon Gateway")
    FAST_HEALING = "fast-healing", phrase_c("ability", "Fast Healing")
    FREE_SLAVES = "free-slaves", phrase_c("ability", "Free Slaves")
    INFECT_CITY = "infect-city", phrase_c("ability", "Infect City")
    INFEST_SLAVE = "infest-slave", phrase_c("ability", "Infest Slave")
    JOIN_CITY = "join-city", phrase_c("ability", "Join City")
    LABOR_IN_CITY = "labor-in-city", phrase_c("ability", "Labor in City")
    RESTORE_TILE = "restore-tile", phrase_c("ability", "Restore Tile")
    SACRIFICE_SLAVE = "sacrifice-slave", phrase_c("ability", "Sacrifice Slave")
    STEALTH = "stealth", phrase_c("ability", "Stealth")
    STEALTH_SIGHT = "stealth-sight", phrase_c("ability", "Stealth Sight")
    SUMMON_ARCHON = "summon-archon", phrase_c("ability", "Summon Archon")
    TROOP_CARRIER = "troop-carrier", phrase_c("ability", "Troop Carrier")
    VIRGIN_BIRTH = "virgin-birth", phrase_c("ability", "Virgin Birth")
    PRAY = "pray", phrase_c("ability", "Pray")
    CONSECRATE = "consecrate", phrase_c("ability", "Consecrate")
