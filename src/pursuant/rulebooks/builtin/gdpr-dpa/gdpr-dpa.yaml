# Model-written. No lawyer has reviewed it.
format: 1
id: gdpr-dpa
version: "2"
title: GDPR data processing agreement
edition: Regulation (EU) 2016/679, Articles 28 and 32 to 36, as in force at the end of 2026
description: >-
  What a contract between a controller and a processor has to say. A clause on the right topic can still fail: it is
  "violated" if it binds the wrong party, leaves the duty to the processor's choice or refuses it, and "partial" if the
  promise is made and then cut down. The limits on periods are our reading, for the Regulation gives the processor no
  figures. The three house positions are what counsel commonly asks for, and are not law. Whether a transfer abroad is
  lawful under Chapter V is not checked. The wording and the examples are model-written.
document_type:
  name: data processing agreement
  terms: [processor, sub-processor, subprocessor, controller, data processing agreement, data processing addendum,
          data protection addendum, dpa, personal data, data subject, data protection laws, instructions]
parties:
  processor: [Processor, Data Processor, Provider, Service Provider, Vendor, Supplier, Contractor, Data Importer, Importer,
              Licensor, Consultant]
  controller: [Controller, Data Controller, Customer, Client, Data Exporter, Exporter, Subscriber, Licensee, Principal,
               Purchaser, Buyer, Merchant]

requirements:
  - id: subject-matter
    title: The subject matter
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: medium
    text: The contract states the subject matter of the processing.
    question: For which service or task is personal data processed?
    satisfied_when: The service or task that the processing belongs to is identified, if only by naming the main agreement.
    violated_when: The subject matter is left blank, put off until later or left for the processor to decide.
    fix: The subject matter of the processing is the Processor's supply of the Services to the Controller.
    aliases: ["gdpr:28(3)-subject-matter"]

  - id: duration
    title: How long the processing lasts
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: medium
    text: The contract states the duration of the processing.
    question: When does the processing end?
    satisfied_when: A period or an end point is given, such as the term of the main agreement.
    violated_when: The duration is left blank, has no end or is left for the processor to decide.
    fix: The processing lasts until the Services end and the Personal Data has been returned or deleted.
    references: [return-or-delete]
    aliases: ["gdpr:28(3)-duration"]

  - id: nature-and-purpose
    title: The nature and purpose
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: medium
    text: The contract states the nature and purpose of the processing.
    question: What is done with the personal data, and to what end?
    satisfied_when: The operations, such as hosting or analysis, or the ends that they serve are described.
    violated_when: The description is left blank, or the processor may settle the purposes itself.
    fix: The Processor will [collect, store, analyse] the Personal Data in order to [purpose].
    references: [instructions]
    aliases: ["gdpr:28(3)-nature-and-purpose"]

  - id: data-types
    title: The types of personal data
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: medium
    text: The contract states which types of personal data are processed.
    question: Which types of personal data does the processor handle?
    satisfied_when: Types are listed, such as names, contact details, usage logs or health data.
    violated_when: The types are left blank, or the contract declines to name them.
    fix: "The Personal Data is of these types: [list, marking any special categories]."
    aliases: ["gdpr:28(3)-data-types"]

  - id: data-subjects
    title: The categories of data subjects
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: medium
    text: The contract states the categories of data subjects whose data is processed.
    question: Whose personal data is it?
    satisfied_when: Groups of people are listed, such as staff, customers, patients or website visitors.
    violated_when: The categories are left blank, or the contract declines to name them.
    fix: The Personal Data is about the Controller's [employees, customers, other groups].
    aliases: ["gdpr:28(3)-data-subjects"]

  - id: controller-role
    title: The controller's obligations and rights
    category: Description of the processing
    citation: Art. 28(3)
    article: "28"
    kind: duty
    severity: low
    text: The contract sets out the controller's own obligations and rights.
    question: What does the controller answer for, and what may it decide?
    satisfied_when: >-
      The controller answers for the lawfulness of the processing, for notices and consents or for its instructions, or
      is given the right to decide purposes and means.
    violated_when: The controller gives up its say over the processing, or is said to bear no responsibility for it.
    fix: >-
      The Controller decides why and how the Personal Data is processed, may give instructions throughout the term, and
      answers for having a legal basis and for informing data subjects.
    aliases: ["gdpr:28(3)-controller"]

  - id: instructions
    title: Only on documented instructions
    category: Instructions
    citation: Art. 28(3)(a)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must process personal data only as the controller has instructed in documented form.
    question: Is the processor confined to the controller's documented instructions?
    satisfied_when: >-
      Processing is confined to the controller's written or documented instructions, which the contract itself may
      contain. An exception for what Union or Member State law compels is allowed, and one for "applicable law" is read
      that way. An exception for the law of a third country makes it only partly met.
    violated_when: The processor may use the data for its own ends, may depart from instructions or need only try to follow them.
    elements:
      - name: that only Union or Member State law can override the instructions
        applies_if: [law of the United States, law of the US, law of the U.S., law of the USA, law of the State of,
                     law of China, law of the People's Republic, law of India, law of Russia, law of Singapore,
                     law of Japan, law of Australia, law of Canada, law of Israel, law of Brazil, US law, U.S. law,
                     United States law, US federal, U.S. federal, federal or state law, Chinese law, Indian law,
                     Russian law, foreign law, third country law, law of a third country, law of any country,
                     law of any jurisdiction, law in any country, law in any jurisdiction, any law anywhere,
                     law of its home, CLOUD Act, FISA]
        terms: [essentially equivalent, Article 48, Art. 48, does not override, shall not override, does not excuse,
                shall not excuse, does not release]
    fix: >-
      The Processor shall process Personal Data only on the Controller's documented instructions, unless Union or Member
      State law requires otherwise.
    aliases: ["dpa:PO3"]

  - id: transfers
    title: Transfers abroad only as instructed
    category: Instructions
    citation: Art. 28(3)(a)
    article: "28"
    kind: duty
    severity: high
    on_silence: ask
    subject: processor
    text: The processor must have the controller's instruction or approval to transfer personal data to a third country.
    question: Does data leave the European Economic Area, and does the controller decide on that?
    satisfied_when: Transfers are ruled out, need the controller's approval, or are authorised in the contract on stated safeguards.
    violated_when: The processor may move the data to any country as it sees fit.
    fix: >-
      The Processor shall not transfer Personal Data outside the European Economic Area except on the Controller's
      documented instructions and in compliance with Chapter V of the GDPR.
    references: [instructions]
    aliases: ["gdpr:28(3)(a)-transfers"]

  - id: legal-requirement-notice
    title: Warning of processing that the law compels
    category: Instructions
    citation: Art. 28(3)(a)
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: >-
      Where the law requires the processor to process personal data outside its instructions, the processor must tell the
      controller beforehand, unless that law forbids it.
    question: Is the controller told before the processor acts on a legal requirement?
    satisfied_when: The processor must give notice before processing or disclosure that the law compels, unless notice is prohibited.
    violated_when: The processor need not give notice, may choose whether to, or gives it only afterwards.
    fix: >-
      If Union or Member State law requires the Processor to process Personal Data other than as instructed, the
      Processor shall inform the Controller of that requirement before processing, unless that law prohibits this.
    references: [instructions]
    aliases: ["dpa:PO4"]

  - id: unlawful-instruction
    title: Warning of an unlawful instruction
    category: Instructions
    citation: Art. 28(3), second subparagraph
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must tell the controller at once if it thinks that an instruction breaks data protection law.
    question: Must the processor speak up at once about an instruction that it thinks unlawful?
    satisfied_when: The processor must say so immediately or promptly. It need not give legal advice or go looking for faults.
    violated_when: >-
      The processor has no duty to warn, may choose whether to, or may wait. The Regulation says "immediately" and gives
      no figure.
    limits:
      - {max: 5 days, required: false, house: true}
    fix: >-
      The Processor shall inform the Controller immediately if it considers that an instruction infringes data
      protection law.
    references: [instructions]
    aliases: ["dpa:PO14"]

  - id: confidentiality
    title: Staff are bound to confidentiality
    category: Security
    citation: Art. 28(3)(b)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must ensure that everyone it authorises to process the personal data is bound to confidentiality.
    question: Is everyone with access under a contractual or statutory duty of confidence?
    satisfied_when: The processor's personnel must have given a confidentiality undertaking or be bound to secrecy by law.
    violated_when: Personnel need not be bound, are merely encouraged to be discreet, or only the controller's staff are bound.
    fix: >-
      The Processor shall ensure that everyone whom it authorises to process Personal Data is bound by a contractual or
      statutory duty of confidentiality.
    aliases: ["dpa:PO5"]

  - id: security
    title: Security measures
    category: Security
    citation: Art. 28(3)(c), 32(1)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must take the technical and organisational measures that Article 32 requires to keep the processing secure.
    question: Is the processor bound to security measures that match the risk?
    satisfied_when: The processor must implement and maintain appropriate measures, or commits to specific ones such as encryption and access control.
    violated_when: Security is disclaimed, left to the controller, optional or only something that the processor will try for.
    fix: The Processor shall implement and maintain technical and organisational measures that meet Article 32 of the GDPR.
    aliases: ["dpa:PO6"]

  - id: security-risks
    title: Security is judged by the risks
    category: Security
    citation: Art. 32(2)
    article: "32"
    kind: duty
    severity: low
    on_silence: fine
    subject: processor
    text: >-
      In setting the level of security, the processor must weigh the risks of personal data being destroyed, lost, altered,
      disclosed or accessed by accident or unlawfully.
    question: Is the level of security tied to the risks? Article 32(2) binds the processor even if the contract is silent.
    satisfied_when: The processor must take those risks into account, or must design its measures against them.
    violated_when: The processor need not consider the risks, or may set the level by cost or convenience alone.
    fix: >-
      The Processor shall choose its measures in the light of the risk that Personal Data is destroyed, lost, altered,
      disclosed or accessed, whether by accident or unlawfully.
    references: [security]
    aliases: ["dpa:PO19"]

  - id: subprocessor-authorisation
    title: Sub-processors need written authorisation
    category: Sub-processors
    citation: Art. 28(2), 28(3)(d)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must have the controller's prior written authorisation, specific or general, to engage a sub-processor.
    question: Does the use of sub-processors rest on the controller's prior written authorisation?
    satisfied_when: Each sub-processor needs written consent, the contract grants a general authorisation, or sub-processing is barred.
    violated_when: The processor may subcontract without authorisation, or may seek it afterwards.
    fix: The Processor shall engage no sub-processor without the Controller's prior written authorisation.
    aliases: ["dpa:PO1"]

  - id: subprocessor-changes
    title: Notice of new sub-processors
    category: Sub-processors
    citation: Art. 28(2), 28(3)(d)
    article: "28"
    kind: duty
    severity: high
    on_silence: ask
    applies_if: [general authorisation, general authorization, general written authorisation,
                 general written authorization, generally authorises, generally authorizes, general consent,
                 general written consent, general approval, general permission, may engage sub-processors,
                 may engage subprocessors, may appoint sub-processors, may appoint subprocessors,
                 may use sub-processors, may use subprocessors]
    subject: processor
    text: >-
      Under a general authorisation, the processor must tell the controller before it adds or replaces a sub-processor, so
      that the controller can object.
    question: Is the authorisation general, and if so is the controller told of changes in time to object?
    satisfied_when: >-
      The processor must give notice of intended additions and replacements before they take effect, and the controller
      has a real chance to object.
    violated_when: >-
      There is no notice, notice is optional, comes after the change or leaves no time to object, or the controller must
      find out for itself.
    elements:
      - name: the controller's right to object
        terms: [object, objection, oppose, opposition, veto, refuse, reject, disagree, not agree, challenge, contest,
                protest, concerns, reservations, consent, approve, approval, terminate]
    limits:
      - {min: 7 days, required: false, house: true}
    fix: >-
      The Processor shall inform the Controller in writing at least 7 days before adding or replacing a sub-processor,
      and the Controller may object to the change.
    references: [subprocessor-authorisation]
    aliases: ["dpa:PO2"]

  - id: subprocessor-terms
    title: The same obligations pass to sub-processors
    category: Sub-processors
    citation: Art. 28(4), 28(3)(d)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must bind each sub-processor by contract to the same data protection obligations as its own.
    question: Do the processor's obligations flow down to its sub-processors?
    satisfied_when: Each sub-processor must be bound to terms that are the same in substance, or no less protective.
    violated_when: No contract is needed, weaker terms will do, or the processor need only try to obtain the terms.
    fix: The Processor shall bind each sub-processor, in a written contract, to the data protection obligations that bind the Processor here.
    references: [subprocessor-authorisation]
    aliases: ["dpa:PO17"]

  - id: subprocessor-liability
    title: The processor answers for its sub-processors
    category: Sub-processors
    citation: Art. 28(4), 28(3)(d)
    article: "28"
    kind: duty
    severity: high
    on_silence: ask
    subject: processor
    text: The processor must stay fully liable to the controller for how its sub-processors perform.
    question: >-
      Article 28(4) makes the processor fully liable for its sub-processors. Does the main agreement exclude or cap
      that?
    satisfied_when: The processor is liable or responsible for a sub-processor's acts and omissions as for its own.
    violated_when: That liability is excluded, or the controller is left to pursue the sub-processor.
    fix: The Processor is fully liable to the Controller for each sub-processor's acts and omissions, as if they were its own.
    references: [subprocessor-terms]
    aliases: ["dpa:PO18"]

  - id: assist-rights
    title: Help with data subjects' requests
    category: Assistance
    citation: Art. 28(3)(e)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must help the controller to answer requests from data subjects who exercise their rights.
    question: Must the processor help with requests for access, correction, erasure and the other rights?
    satisfied_when: The processor must assist as far as is possible, by tools or by hand. A reasonable charge is allowed.
    violated_when: Help is refused, optional or later than the controller's own month to answer, or only the controller is bound to give it.
    limits:
      - {max: 1 month, required: false, house: true}
    fix: >-
      The Processor shall promptly forward any request from a data subject to the Controller, and shall assist the
      Controller in responding to data subjects who exercise their rights.
    aliases: ["dpa:PO7"]

  - id: assist-security
    title: Help with security
    category: Assistance
    citation: Art. 28(3)(f), 32
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must help the controller to meet the controller's own duty to keep the processing secure.
    question: Must the processor help the controller to comply with Article 32?
    satisfied_when: The processor must assist with the security of processing, or with Articles 32 to 36 as a whole.
    violated_when: Help is refused or optional, or only the controller is bound to give it.
    fix: The Processor shall assist the Controller in meeting its security obligations under Article 32 of the GDPR.
    references: [security]
    aliases: ["dpa:PO8"]

  - id: assist-dpia
    title: Help with impact assessments
    category: Assistance
    citation: Art. 28(3)(f), 35
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must help the controller to carry out data protection impact assessments.
    question: Must the processor help with a data protection impact assessment?
    satisfied_when: The processor must assist with impact assessments, or with Articles 32 to 36 as a whole.
    violated_when: Help is refused or optional, or only the controller is bound to give it.
    fix: The Processor shall assist the Controller in carrying out any data protection impact assessment.
    aliases: ["dpa:PO11"]

  - id: assist-consultation
    title: Help with prior consultation
    category: Assistance
    citation: Art. 28(3)(f), 36
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must help the controller to consult the supervisory authority before high-risk processing begins.
    question: Must the processor help with a prior consultation of the supervisory authority?
    satisfied_when: The processor must assist with prior consultation, or with Articles 32 to 36 as a whole.
    violated_when: Help is refused or optional, or only the controller is bound to give it.
    fix: >-
      The Processor shall assist the Controller in any prior consultation of a supervisory authority under Article 36 of
      the GDPR.
    references: [assist-dpia]
    aliases: ["dpa:PO12"]

  - id: breach-notice
    title: Notice of a breach to the controller
    category: Breaches
    citation: Art. 33(2), 28(3)(f)
    article: "33"
    kind: duty
    severity: high
    subject: processor
    text: The processor must notify the controller of a personal data breach without undue delay once it is aware of it.
    question: How soon must the processor tell the controller of a personal data breach?
    satisfied_when: >-
      Notice is due without undue delay, promptly, or within a short stated time of the processor becoming aware.
    violated_when: Notice is refused, optional or slow, or is owed only by the controller.
    limits:
      - {max: 72 hours, required: false, house: true}
    fix: >-
      The Processor shall notify the Controller of any personal data breach without undue delay after becoming aware of
      it.
    aliases: ["gdpr:33(2)"]

  - id: assist-breach-authority
    title: Help with reporting a breach to the authority
    category: Breaches
    citation: Art. 28(3)(f), 33
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must help the controller to notify a personal data breach to the supervisory authority.
    question: Must the processor help the controller to report a breach to the supervisory authority?
    satisfied_when: >-
      The processor must assist with the notification or supply the facts that it needs, or must assist with Articles 32 to
      36 as a whole.
    violated_when: >-
      Help is refused or optional, comes too late for the 72 hours that the controller has, or only the controller is
      bound to give it.
    limits:
      - {max: 72 hours, required: false, house: true}
    fix: >-
      The Processor shall assist the Controller in notifying a personal data breach to the supervisory authority, and
      shall provide the information needed without undue delay.
    references: [breach-notice]
    aliases: ["dpa:PO9"]

  - id: assist-breach-individuals
    title: Help with telling people of a breach
    category: Breaches
    citation: Art. 28(3)(f), 34
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must help the controller to communicate a personal data breach to the data subjects affected.
    question: Must the processor help the controller to tell data subjects of a breach?
    satisfied_when: The processor must assist with informing the people affected, or with Articles 32 to 36 as a whole.
    violated_when: Help is refused, optional or slow, or only the controller is bound to give it.
    limits:
      - {max: 14 days, required: false, house: true}
    fix: The Processor shall assist the Controller in communicating a personal data breach to the data subjects affected.
    references: [breach-notice]
    aliases: ["dpa:PO10"]

  - id: return-or-delete
    title: Return or deletion at the end
    category: End of the services
    citation: Art. 28(3)(g)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: When the services end, the processor must delete or return all personal data, as the controller chooses, and delete its copies.
    question: What happens to the personal data when the services end, and who chooses?
    satisfied_when: >-
      All the data must be deleted, and the controller can have it back first if it chooses. Keeping what the law
      requires to be kept is allowed.
    violated_when: >-
      The processor may keep the data or put off deleting it, need only try to delete it, or makes the choice itself.
    elements:
      - name: deletion
        terms: [delete, deletes, deleted, deleting, deletion, erase, erases, erased, erasing, erasure, destroy,
                destroys, destroyed, destroying, destruction, remove, removes, removed, removal, purge, purged, wipe,
                wiped, expunge, expunged, dispose, disposed, disposal, overwrite, overwritten, anonymise, anonymised,
                anonymize, anonymized, unreadable, no copy, no copies]
      - name: a way to have the data returned
        terms: [return, back, hand over, export, retrieve, retrieval, download, extract, recover, recovery, restitution,
                reversibility, transfer, deliver, copy of, choice, choose, chooses, option, election, elect]
      - name: that the controller chooses, and not the processor
        applies_if: [Processor's choice, Processor's option, Processor's election, Processor's discretion,
                     Processor's sole choice, Processor's sole option, Processor's sole election,
                     Processor's sole discretion, Provider's choice, Provider's option, Provider's election,
                     Provider's discretion, Provider's sole choice, Provider's sole option, Provider's sole election,
                     Provider's sole discretion, Vendor's choice, Vendor's option, Vendor's election,
                     Vendor's discretion, Supplier's choice, Supplier's option, Supplier's election,
                     Supplier's discretion, our choice, our option, our election, our discretion, our sole choice,
                     our sole option, our sole election, our sole discretion, choice of the processor,
                     option of the processor, processor chooses, processor sees fit]
        terms: [Controller's choice, Controller's option, Controller's election, Controller's discretion,
                Customer's choice, Customer's option, Customer's election, Customer's discretion, Client's choice,
                Client's option, Client's election, Client's discretion, your choice, your option, your election,
                your discretion, choice of the controller, choice of the customer, controller chooses, customer chooses]
    limits:
      - {max: 12 months, required: false, house: true}
    fix: >-
      When the Services end, the Processor shall, at the Controller's choice, return or delete all Personal Data, and
      shall delete every copy that Union or Member State law does not require it to keep.
    aliases: ["dpa:PO13"]

  - id: compliance-information
    title: Information that shows compliance
    category: Oversight
    citation: Art. 28(3)(h)
    article: "28"
    kind: duty
    severity: medium
    subject: processor
    text: The processor must give the controller all the information that is needed to demonstrate compliance with Article 28.
    question: Can the controller get the information that it needs to show compliance?
    satisfied_when: The processor must supply the records, reports or answers that are needed, if only on request.
    violated_when: Information is refused, or the processor chooses whether to give any.
    fix: >-
      The Processor shall provide the Controller, on request, with all the information needed to demonstrate compliance
      with Article 28 of the GDPR.
    references: [audits]
    aliases: ["dpa:PO15"]

  - id: audits
    title: Audits and inspections
    category: Oversight
    citation: Art. 28(3)(h)
    article: "28"
    kind: duty
    severity: high
    subject: processor
    text: The processor must allow and contribute to audits and inspections by the controller or an auditor whom the controller appoints.
    question: Can the controller, or its auditor, audit and inspect the processor?
    satisfied_when: >-
      The controller or its auditor may audit and inspect. Reasonable notice, business hours and confidentiality are fair
      conditions. A right that is granted and then confined to reading the processor's own reports is only partly met.
    violated_when: Audits are refused or depend on the processor's consent, or only the processor may audit.
    fix: >-
      The Processor shall allow and contribute to audits and inspections by the Controller or an auditor that the
      Controller appoints.
    references: [compliance-information]
    aliases: ["dpa:PO16"]

  - id: own-purposes
    title: No use for the processor's own purposes
    category: House positions
    kind: prohibition
    severity: high
    house: true
    on_silence: fine
    text: >-
      The processor must not use the personal data for its own purposes, such as improving its products or training
      models.
    question: May the processor use the data, or data derived from it, for ends of its own?
    satisfied_when: Use for the processor's own purposes, and the training of models, are ruled out.
    violated_when: >-
      The clause lets the processor use the personal data for its own analytics, product development, marketing or model
      training, or anonymise it in order to do so.
    fix: >-
      The Processor shall not use the Personal Data, or anything derived from it, for its own purposes, including to
      develop products or train models.
    reason: We entrust this data to you only so that you can provide the services to us.
    cues:
      - [own purposes, own business, product development, improve, develop, train, training, machine learning,
          benchmark]
      - [may, right to, entitled, authorizes, authorises, permits, grants]
    references: [instructions]

  - id: assistance-charges
    title: No charge for assistance
    category: House positions
    kind: prohibition
    severity: low
    house: true
    on_silence: fine
    text: The processor must not charge the controller for the assistance that data protection law requires of it.
    question: Does the controller have to pay for help with requests, breaches or impact assessments?
    satisfied_when: Assistance is given at no extra charge.
    violated_when: >-
      The clause makes the controller pay for help with data subjects' requests, security, breaches, impact assessments
      or consultations.
    fix: The Processor shall provide the assistance that this Agreement requires at no additional charge.
    reason: Data protection law requires this assistance, so we expect the fees to cover it.
    cues:
      - [assist, assistance, help, cooperate, cooperation, support]
      - [cost, expense, charge, fee, rate, reimburse, remuneration, pay]
    references: [assist-rights]

  - id: liability-cap
    title: No cap on liability for personal data
    category: House positions
    kind: prohibition
    severity: medium
    house: true
    on_silence: fine
    text: The processor's liability for breaching its data protection obligations must not be capped or excluded.
    question: Is the processor's liability for personal data limited, here or by the cap in the main agreement?
    satisfied_when: Liability for data protection is unlimited, or is taken out of the general cap.
    violated_when: >-
      The clause caps or excludes the processor's liability for personal data, or puts it under the limits of the main
      agreement.
    fix: >-
      No limitation or exclusion of liability applies to the Processor's breach of this Agreement or of data protection
      law.
    reason: The loss from mishandled personal data bears no relation to the fees, so it should stand outside the cap.
    cues:
      - [liability, liable]
      - [cap, capped, limit, limitation, exclusion, exceed, aggregate]
    references: [subprocessor-liability]
