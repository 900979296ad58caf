"""Words that tell hearing something about the speech around them."""

from intents.text.words import plain_words

# A speaker who pauses after one of these has more to say.
DANGLING = frozenset(
    plain_words("a an the my our your and or but to of for with will won't get gets is was think bet i um uh")
)
# One of these turns a command into talk about it, while changing few of its sounds.
REVERSING = frozenset(plain_words("not never who why did should don't didn't isn't wouldn't won't can't"))
# What the table calls the host. Unprompted, a recogniser writes "eye" for it, as it misspells any other name.
HOSTS_NAME = "ai"
